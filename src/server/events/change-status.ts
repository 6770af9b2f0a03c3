import type { StatusChange } from '@shared/api/events'
import { isReserving, nextStatuses } from '@shared/events/status'
import { guardAvailability } from '../availability/guard'
import { isCrew, type Tx } from '../context'
import { refuse } from '../errors'
import { readCartLines, requireBookable } from './cart-lines'
import { clearForClosing } from './close-event'
import { findEvent } from './find-event'
import { recordStatus } from './record-status'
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
