import type { SupplyLine } from '@shared/api/supply'
import { availabilityOf, shortageOf, withoutEvent } from '@shared/availability/availability'
import type { Clock, Supply } from '@shared/availability/demand'
import { sortBy } from '@shared/iterables'
import type { Reader } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { loadLocalSupplies } from '@server/ledger/availability/load-local-supplies'
import { readClock } from '@server/ledger/availability/load-supplies'
import { currentWarehouses } from '@server/ledger/places/current-warehouses'
import { loadRides, proposeTransfers } from './propose-transfers'
import { loadRemedies } from './remedies'

/** How many the event lacks from an instant on, or as a draft would lack. */
function lackFrom(from: number, supply: Supply, event: Row<'events'>, clock: Clock): number {
  const own = supply.tallies.find((tally) => tally.event_id === event.id)
  if (!own) return 0
  const others = withoutEvent(supply, event.id)
  if (event.status === 'draft')
    return Math.max(
      0,
      own.booked - Math.max(0, availabilityOf(others, { from, to: event.window_end }, clock).available),
    )
  const tally = { ...own, window_start: from }
  return shortageOf({ ...others, tallies: [...others.tallies, tally] }, tally, clock)
}

export async function eventSupply(reader: Reader, event: Row<'events'>): Promise<SupplyLine[]> {
  const { db } = reader
  const booked = await db
    .selectFrom('event_articles')
    .select('article_id')
    .where('event_id', '=', event.id)
    .where('booked', '>', 0)
    .execute()
  const ids = booked.map((line) => line.article_id)
  const all = await currentWarehouses(db)
  const isLocal = all.length > 1 && all.some(({ id }) => id === event.warehouse_id)
  const warehouses = isLocal ? sortBy(all, ({ id }) => [id !== event.warehouse_id]) : []

  const clock = await readClock(reader)
  const window = { from: event.window_start, to: event.window_end }
  const rides = await loadRides(reader, event, warehouses.slice(1))
  const from = Math.min(window.from, ...rides.map((ride) => ride.start_at))
  const supplies = await loadLocalSupplies(reader, ids, { ...window, from })
  const lack = (id: number, at: number, warehouseId?: number | null): number =>
    lackFrom(at, supplies.of(id, warehouseId), event, clock)
  const shorts = new Map(ids.map((id) => [id, lack(id, window.from)]))
  const remediesOf = await loadRemedies(
    db,
    ids,
    ids.filter((id) => shorts.get(id)),
  )

  return ids.map((article_id) => {
    const short = shorts.get(article_id) ?? 0
    const local_short = isLocal ? Math.max(0, lack(article_id, window.from, event.warehouse_id) - short) : 0
    // A transfer cannot help before it arrives, and one that is on its way has done all that it can.
    const arrival = Math.max(window.from, ...rides.map((ride) => ride.end_at))
    const wanted =
      local_short > 0 ? Math.min(local_short, lack(article_id, arrival, event.warehouse_id) - short) : 0
    const spareFor = (warehouseId: number, leaves: number): number =>
      availabilityOf(supplies.of(article_id, warehouseId), { from: leaves, to: window.to }, clock).available
    return {
      article_id,
      short,
      local_short,
      ...remediesOf(article_id, { id: event.id, ...window }),
      warehouses: warehouses.map((warehouse) => ({
        ...warehouse,
        available: availabilityOf(
          withoutEvent(supplies.of(article_id, warehouse.id), event.id),
          window,
          clock,
        ).available,
      })),
      proposals: proposeTransfers(rides, wanted, spareFor),
    }
  })
}
