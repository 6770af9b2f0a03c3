import { hasDeparted, isReserving, type EventStatus } from '@shared/events/status'
import { isCrew, type Tx } from '@server/base/db/context'
import { updateRecord, type Row } from '@server/base/db/records'
import { flag } from '@server/base/db/tables/columns'
import { announce } from '@server/base/webhooks/announce'
import { recordDeparture, withdrawDeparture, type Departing } from './departure'
import { recordHistory } from './history'

/** Sets a status that has been decided on, with everything that follows from it. */
export async function recordStatus(
  tx: Tx,
  event: Pick<Row<'events'>, 'id' | 'status'>,
  status: EventStatus,
  detail: { reason?: string; [more: string]: unknown } = {},
  departing?: Departing,
): Promise<void> {
  if (status === event.status) return
  const is_declined = event.status === 'requested' && status === 'cancelled' && isCrew(tx.actor)
  await updateRecord(tx, 'events', event.id, {
    status,
    status_reason: detail.reason ?? '',
    is_declined: flag(is_declined),
    customer_archived_at: null,
  })
  announce(tx, 'event.status_changed', { id: event.id, from: event.status, to: status })
  if (hasDeparted(status) && !hasDeparted(event.status)) await recordDeparture(tx, event.id, departing)
  if (!hasDeparted(status) && hasDeparted(event.status)) await withdrawDeparture(tx, event.id)

  const lines = tx.db.updateTable('event_articles').where('event_id', '=', event.id)
  if (status === 'closed' || event.status === 'closed')
    await lines.set({ is_closed: flag(status === 'closed') }).execute()
  if (isReserving(status) && !isReserving(event.status))
    await lines.set({ reserved_revision: tx.revision }).execute()
  await recordHistory(tx, event.id, 'status', {
    from: event.status,
    to: status,
    ...(is_declined && { is_declined }),
    ...detail,
  })
}
