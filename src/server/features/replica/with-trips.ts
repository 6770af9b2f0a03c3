import type { EventState, TripState } from '@shared/api/replica'
import { hasDeparted } from '@shared/events/status'
import { groupBy, indexBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { damageLines } from '@server/ledger/stock/damage'
import { shipmentOf } from '@server/ledger/events/departure'
import { loadingOf } from '@server/ledger/events/loadings'
import { describeTrips } from '@server/ledger/events/trip-facts'

async function loadTripStates(db: Db, eventIds: number[]): Promise<(TripState & { event_id: number })[]> {
  const rows = await db
    .selectFrom('trips')
    .selectAll()
    .where('event_id', 'in', eventIds)
    .orderBy('id')
    .execute()
  const factsOf = await describeTrips(db, rows)
  return rows.map((row) => {
    const { event_id, id, code, name, kind, planned_at, notes, departed_at } = row
    const taken = shipmentOf(row)?.taken ?? {}
    return { event_id, id, code, name, kind, planned_at, notes, departed_at, taken, ...factsOf(row) }
  })
}

/** Adds what the verdict on a loading scan depends on. */
export function withTrips(db: Db, states: EventState[]): Promise<EventState[]> {
  return inBatches(states, async (events) => {
    const ids = events.map(({ id }) => id)
    const tripsOf = groupBy(await loadTripStates(db, ids), (trip) => trip.event_id)
    const loadings = indexBy(
      await db.selectFrom('loadings').selectAll().where('event_id', 'in', ids).execute(),
      (row) => row.event_id,
    )
    return events.map((event) => {
      const loading = loadings.get(event.id)
      const trips = tripsOf.get(event.id)?.map(({ event_id, ...trip }) => trip)
      return { ...event, trips, loading: loading && loadingOf(loading) }
    })
  })
}

/** Adds what a driver needs on site, where there may be no network. */
export async function withSites(db: Db, events: EventState[]): Promise<EventState[]> {
  const driven = events.filter(({ trips }) => trips).map(({ id }) => id)
  const rows = await inBatches(driven, (ids) =>
    db
      .selectFrom('events')
      .select(['id', 'address', 'contact_name', 'contact_phone', 'notes'])
      .where('id', 'in', ids)
      .execute(),
  )
  const sites = new Map(rows.map(({ id, ...site }) => [id, site]))
  const completed: EventState[] = []
  for (const event of events) {
    const damage = hasDeparted(event.status) ? await damageLines(db, event.id) : undefined
    completed.push({ ...event, site: sites.get(event.id), damage })
  }
  return completed
}
