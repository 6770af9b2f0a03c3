import type { Tx } from '@server/base/db/context'
import { findEvent } from '@server/ledger/events/find-event'
import { recordHistory } from '@server/ledger/events/history'

/** It names the amounts that were on screen, so that a change made meanwhile is still announced. */
export async function noteChangesSeen(
  tx: Tx,
  event_id: number,
  articles: { article_id: number; booked: number }[],
): Promise<void> {
  await findEvent(tx, event_id)
  for (const { article_id, booked } of articles) {
    await tx.db
      .updateTable('event_articles')
      .set({ booked_as_seen: booked })
      .where((eb) => eb.and({ event_id, article_id }))
      .whereRef('booked_as_seen', '!=', 'booked')
      .execute()
  }
  await recordHistory(tx, event_id, 'changes_seen')
}
