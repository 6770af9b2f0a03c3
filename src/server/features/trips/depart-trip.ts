import { hasDeparted, nextStatuses } from '@shared/events/status'
import type { Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { firstOpenTrip, readTrips, sendOff } from '@server/ledger/events/departure'
import { findEvent } from '@server/ledger/events/find-event'
import { readStillHere } from '@server/ledger/events/loadings'
import { recordStatus } from '@server/ledger/events/record-status'

/** Booking it a second time changes nothing: two stations may both have seen the truck leave. */
export async function departTrip(tx: Tx, trip: Row<'trips'>, happenedAt = tx.now): Promise<number> {
  if (trip.departed_at !== null) return trip.id
  const event = await findEvent(tx, trip.event_id)
  const at = Math.min(happenedAt, tx.now)
  if (event.archived_at || event.status === 'closed') throw refuse('events:has_ended')
  if (hasDeparted(event.status)) await sendOff(tx, trip, at)
  else if (nextStatuses(event.status, true).includes('shipping'))
    await recordStatus(tx, event, 'shipping', {}, { trip, at })
  else throw refuse('events:invalid_status', { from: event.status, to: 'shipping' })
  return trip.id
}

export async function tripByCode(tx: Tx, eventId: number, code: string): Promise<Row<'trips'>> {
  const trip = (await readTrips(tx.db, eventId)).find((candidate) => candidate.code === code)
  if (!trip) throw refuse('trips:unknown_trip', {}, 'trip_code')
  return trip
}

/** The first open trip, or an unplanned one. If all has left, the trip that was made last. */
export async function nextTrip(tx: Tx, eventId: number): Promise<Row<'trips'>> {
  const trips = await readTrips(tx.db, eventId)
  const isAllGone =
    hasDeparted((await findEvent(tx, eventId)).status) &&
    trips.every((trip) => trip.departed_at !== null) &&
    (await readStillHere(tx.db, eventId)).here.length === 0
  if (!isAllGone) return firstOpenTrip(tx, eventId)
  const last = trips.at(-1)
  if (!last) throw refuse('trips:nothing_waits')
  return last
}
