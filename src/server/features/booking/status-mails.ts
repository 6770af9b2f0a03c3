import type { EventStatus } from '@shared/events/status'
import { isCrew, type Tx } from '@server/base/db/context'
import { queueMail } from '@server/base/mail/queue-mail'
import { translate } from '@server/base/translate'
import { findEvent } from '@server/ledger/events/find-event'
import { addressesOf, type MailContext, type Side, topicOf, writeMail } from './booking-mail'

/** The keys of the mails that each side gets. */
type News = Partial<Record<Side, string>>

/** A step back within the crew's own work, and anything that happens to a mere draft, is no news. */
function newsOf(from: EventStatus, to: EventStatus, byCrew: boolean): News {
  if (!byCrew) {
    if (to === 'requested') return { customer: 'received', crew: 'requested' }
    return from === 'requested' ? { crew: 'withdrawn' } : {}
  }
  if (from === 'requested' && to === 'draft') return { customer: 'sent_back' }
  if (from === 'requested' && to === 'cancelled') return { customer: 'declined' }
  if (to === 'confirmed' && (from === 'draft' || from === 'requested')) return { customer: 'confirmed' }
  if (from === 'confirmed' && (to === 'draft' || to === 'requested')) return { customer: 'unconfirmed' }
  return to === 'cancelled' && from !== 'draft' ? { customer: 'cancelled' } : {}
}

/** Tells the other side that an event has gone from `from` to its present status. */
export async function mailStatusChange(
  tx: Tx,
  eventId: number,
  from: EventStatus,
  context: MailContext,
): Promise<void> {
  const event = await findEvent(tx, eventId)
  const news = from === event.status ? {} : newsOf(from, event.status, isCrew(tx.actor))
  const reason =
    event.status_reason && translate(context.language, 'events:mail.reason', { reason: event.status_reason })
  for (const side of ['customer', 'crew'] as const) {
    const key = news[side]
    if (!key) continue
    // Changes that are still being gathered came first, and must not arrive after this.
    const gathering = tx.db
      .updateTable('mails')
      .where('topic', '=', topicOf(eventId, side))
      .where('attempts', '=', 0)
    await gathering.set({ next_attempt_at: tx.now, topic: null }).execute()
    const mail = await writeMail(tx, event, key, reason, context)
    for (const to of await addressesOf(tx, side, event)) await queueMail(tx, { to, ...mail })
  }
}
