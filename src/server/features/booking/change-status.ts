import type { StatusChange } from '@shared/api/events'
import { isReserving, nextStatuses } from '@shared/events/status'
import { isCrew, type Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { guardAvailability } from '@server/ledger/availability/guard'
import { findEvent } from '@server/ledger/events/find-event'
import { recordStatus } from '@server/ledger/events/record-status'
import { readCartLines, requireBookable } from './cart-lines'
import { clearForClosing } from './close-event'
import { requireLikelyDates } from './date-limits'
import { requireFuture } from './save-event'

export async function changeStatus(tx: Tx, id: number, change: StatusChange): Promise<number> {
  const { status, reason } = change
  const event = await findEvent(tx, id, change.version)
  if (status === event.status) return id
  if (event.archived_at) throw refuse('events:has_ended')
  if (!nextStatuses(event.status, isCrew(tx.actor)).includes(status)) {
    throw refuse('events:invalid_status', { from: event.status, to: status }, 'status')
  }
  if (!isCrew(tx.actor) && status === 'requested') {
    requireFuture(tx, event.start_at)
    requireLikelyDates(tx, event)
    await requireBookable(tx, await readCartLines(tx.db, id))
  }

  if (status === 'closed') await clearForClosing(tx, id, change.settle_remaining ?? false)
  // Settling what was left may itself have moved the status on.
  const record = async (): Promise<void> =>
    recordStatus(tx, await findEvent(tx, id), status, reason ? { reason } : {})
  if (isReserving(status) && !isReserving(event.status))
    await guardAvailability(tx, { eventId: id, allowShortage: change.allow_shortage }, record)
  else await record()
  return id
}
