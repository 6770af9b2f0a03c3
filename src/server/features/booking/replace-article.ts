import type { Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { findEvent } from '@server/ledger/events/find-event'
import { changeLines } from './lines/change-lines'
import { applySwap } from './lines/edit-lines'

export interface Replacement {
  article_id: number
  replacement_id: number
  amount?: number
  allow_shortage?: boolean
}

/** Returns how many were replaced: `amount`, or all that are still to pack. */
export async function replaceArticle(
  tx: Tx,
  eventId: number,
  { article_id, replacement_id, ...options }: Replacement,
): Promise<number> {
  await findEvent(tx, eventId)
  const tally = await tx.db
    .selectFrom('event_articles')
    .selectAll()
    .where((eb) => eb.and({ event_id: eventId, article_id }))
    .executeTakeFirst()
  const amount = Math.min(options.amount ?? Infinity, tally ? tally.booked - tally.packed : 0)
  if (amount <= 0 || article_id === replacement_id)
    throw refuse('events:nothing_to_replace', {}, 'article_id')

  await changeLines(tx, eventId, options, (lines) =>
    applySwap(tx, lines, { article_id, replacement_id, amount, fewer: amount }),
  )
  return amount
}
