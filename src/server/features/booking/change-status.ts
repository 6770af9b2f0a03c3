import type { StatusChange } from '@shared/api/events'
import { isReserving, nextStatuses, type EventStatus } from '@shared/events/status'
import { isCrew, type Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { ApiError, forbidden, refuse } from '@server/base/errors'
import { guardAvailability } from '@server/ledger/availability/guard'
import { findEvent } from '@server/ledger/events/find-event'
import { recordHistory } from '@server/ledger/events/history'
import { readLines } from '@server/ledger/events/lines'
import { recordStatus } from '@server/ledger/events/record-status'
import { clearForClosing } from './close-event'
import { requireLikelyDates } from './date-limits'
import { chosenIn, findUnbookable, holdsAny, notBookable } from './lines/bookable'
import { requireMayBook } from './lines/may-book'
import { packingLines } from './packing-list'
import { cartOf, prefixIn } from './save-cart'
import { requireFuture } from './save-event'

/**
 * Gear may have broken or gone missing since the request was sent. Confirming adds no demand, so only a caller
 * that asks is told.
 */
async function checkRequest(tx: Tx, event: Row<'events'>, allowShortage: boolean | undefined): Promise<void> {
  if (allowShortage === undefined) return
  const lines = (await packingLines(tx, event)).filter(({ short }) => short > 0)
  if (lines.length === 0) return
  if (allowShortage) return recordHistory(tx, event.id, 'shortage_accepted', { count: lines.length })
  const shortages = lines.map(({ article_id, article: { name }, booked, short }) => {
    return { article_id, name, booked, available: booked - short }
  })
  const names = lines.map(({ article, short }) => `${short} × ${article.name}`).join(', ')
  throw new ApiError(422, { key: 'events:not_available', params: { names } }, undefined, { shortages })
}

async function requireAllBookable(tx: Tx, eventId: number): Promise<void> {
  const lines = await readLines(tx.db, eventId)
  const unbookable = await findUnbookable(tx, chosenIn(lines))
  const wrong = lines.find((line) => holdsAny(line, unbookable))
  if (wrong) throw notBookable(wrong, prefixIn([...cartOf(lines).keys()])(wrong))
}

/** The steps that a desk takes. */
const AT_DESK: EventStatus[] = ['packing', 'shipping', 'returning', 'closed']

export async function changeStatus(tx: Tx, id: number, change: StatusChange): Promise<number> {
  const { status, reason } = change
  const event = await findEvent(tx, id, change.version)
  if (status === event.status) return id
  if (tx.actor.isDeskOnly && !AT_DESK.includes(status)) throw forbidden('auth:desk_only')
  if (event.archived_at) throw refuse('events:has_ended')
  if (!nextStatuses(event.status, isCrew(tx.actor)).includes(status)) {
    throw refuse('events:invalid_status', { from: event.status, to: status }, 'status')
  }
  if (!isCrew(tx.actor) && status === 'requested') {
    await requireMayBook(tx)
    requireFuture(tx, event.start_at)
    requireLikelyDates(tx, event)
    await requireAllBookable(tx, id)
  }
  if (event.status === 'requested' && status === 'confirmed')
    await checkRequest(tx, event, change.allow_shortage)

  if (status === 'closed') await clearForClosing(tx, event, change)
  // Settling what was left may itself have moved the status on.
  const record = async (): Promise<void> =>
    recordStatus(tx, await findEvent(tx, id), status, reason ? { reason } : {})
  if (isReserving(status) && !isReserving(event.status))
    await guardAvailability(tx, { eventId: id, allowShortage: change.allow_shortage }, record)
  else await record()
  return id
}
