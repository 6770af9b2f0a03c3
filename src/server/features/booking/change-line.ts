import type { CartLineInput, LineChange } from '@shared/api/events'
import { lineKey } from '@shared/events/line-key'
import { LIMITS } from '@shared/limits'
import type { Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { readCartLines } from './cart-lines'
import { saveCart } from './save-cart'

/** Needs no version, so several people can fill one cart without undoing each other. */
export async function changeLine(tx: Tx, eventId: number, change: LineChange): Promise<void> {
  const { action, allow_shortage, ...given } = change
  const lines: CartLineInput[] = await readCartLines(tx.db, eventId)
  const index = lines.findIndex((line) => lineKey(line) === lineKey(given))
  const present = lines[index]
  if (!present) {
    if (action !== 'remove') lines.push(given)
  } else if (action === 'remove') {
    lines.splice(index, 1)
  } else {
    present.amount = given.amount + (action === 'add' ? present.amount : 0)
  }
  if (lines.length > LIMITS.cartLines) throw refuse('events:too_many_lines', { max: LIMITS.cartLines })
  await saveCart(tx, eventId, { lines, allow_shortage })
}
