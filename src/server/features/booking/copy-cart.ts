import type { Tx } from '@server/base/db/context'
import { findEvent } from '@server/ledger/events/find-event'
import { bookableLines, completeLines, readCartLines } from './cart-lines'
import { saveCart } from './save-cart'

/** Bundles are booked as they are today, and what the caller may no longer book is left out. */
export async function copyCart(tx: Tx, fromId: number, toId: number): Promise<void> {
  await findEvent(tx, fromId)
  const lines = await completeLines(tx.db, await readCartLines(tx.db, fromId), [])
  await saveCart(tx, toId, { lines: await bookableLines(tx, lines) })
}
