import { lineKey } from '@shared/events/line-key'
import type { Tx } from '@server/base/db/context'
import { bookableLines, completeLines } from './cart-lines'
import { getCart } from './present-cart'
import { saveCart } from './save-cart'

/** Bundles are booked as they are today. Returns the lines that the caller may no longer book, which are left out. */
export async function copyCart(tx: Tx, fromId: number, toId: number): Promise<string[]> {
  const original = (await getCart(tx, fromId)).lines
  const lines = await bookableLines(tx, await completeLines(tx.db, original, []))
  await saveCart(tx, toId, { lines })
  const copied = new Set(lines.map(lineKey))
  return original
    .filter((line) => !copied.has(lineKey(line)))
    .map(({ amount, name }) => `${amount} × ${name}`)
}
