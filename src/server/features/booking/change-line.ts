import type { CartLineInput, LineChange } from '@shared/api/events'
import { lineKey } from '@shared/events/line-key'
import { LIMITS } from '@shared/limits'
import type { Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { completeLines, readCartLines } from './cart-lines'
import { takeOff } from './replace-article'
import { saveCart } from './save-cart'

/** Needs no version, so several people can fill one cart without undoing each other. */
export async function changeLine(tx: Tx, eventId: number, change: LineChange): Promise<void> {
  const { action, allow_shortage, instead = [], ...given } = change
  const booked = await readCartLines(tx.db, eventId)
  const lines: CartLineInput[] = booked.map((line) => ({ ...line }))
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
  const kept = instead.reduce(
    (cart, { article_id, fewer }) => takeOff(cart, article_id, fewer),
    await completeLines(tx.db, lines, booked),
  )
  const replacements = instead.map(({ replacement_id, amount }) => ({ article_id: replacement_id, amount }))
  await saveCart(tx, eventId, { lines: [...kept, ...replacements], allow_shortage })
}
