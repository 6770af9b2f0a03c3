import type { SupplyLine } from '@shared/api/supply'
import { DAY_MS, HOUR_MS } from '@shared/durations'
import { groupBy, sortBy } from '@shared/iterables'
import type { Reader } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'

/** A new transfer gets a day, or less if the gear is not free that long. */
const DURATIONS_MS = [DAY_MS, 4 * HOUR_MS]
const SHORTEST_MS = 2 * HOUR_MS
/** A planned transfer that leaves no earlier than this before the event takes its gear along. */
const ALONG_MS = 3 * DAY_MS

/** One way to get gear from a warehouse to an event's own. */
export interface Ride {
  from_warehouse: { id: number; name: string }
  start_at: number
  end_at: number
  transfer_id: number | null
}

/** For each source, the handiest first. None for an event that has left, or is over before any could arrive. */
export async function loadRides(
  { db, now }: Reader,
  event: Row<'events'>,
  sources: Ride['from_warehouse'][],
): Promise<Ride[]> {
  const end_at = Math.max(event.window_start, now + SHORTEST_MS)
  const isWaiting =
    ['draft', 'requested', 'confirmed', 'packing'].includes(event.status) && end_at < event.window_end
  if (!isWaiting || event.to_warehouse_id || sources.length === 0) return []

  const planned = await db
    .selectFrom('events')
    .select(['id as transfer_id', 'warehouse_id', 'window_start as start_at', 'window_end as end_at'])
    .where('to_warehouse_id', '=', event.warehouse_id)
    .where('status', 'in', ['confirmed', 'packing'])
    .where('window_start', '>=', end_at - ALONG_MS)
    .where('window_end', '>', now)
    .where('window_end', '<=', end_at)
    .orderBy('window_end', 'desc')
    .execute()
  return sources.flatMap((from_warehouse) => [
    ...planned.flatMap(({ warehouse_id, ...ride }) =>
      warehouse_id === from_warehouse.id ? { ...ride, from_warehouse } : [],
    ),
    ...DURATIONS_MS.map((ms) => ({
      from_warehouse,
      start_at: Math.max(now, end_at - ms),
      end_at,
      transfer_id: null,
    })),
  ])
}

/** Takes what is wanted from as few warehouses as can spare it. */
export function proposeTransfers(
  rides: Ride[],
  wanted: number,
  spareFor: (warehouseId: number, leaves: number) => number,
): SupplyLine['proposals'] {
  if (wanted <= 0) return []
  const offers = rides.map((ride) => ({
    ride,
    spare: Math.min(wanted, spareFor(ride.from_warehouse.id, ride.start_at)),
  }))
  const ranked = sortBy(offers, ({ spare, ride }) => [-spare, ride.transfer_id === null])
  let rest = wanted
  return [...groupBy(ranked, ({ ride }) => ride.from_warehouse.id).values()].flatMap(([best]) => {
    const amount = Math.min(rest, best?.spare ?? 0)
    if (!best || amount <= 0) return []
    rest -= amount
    return [{ ...best.ride, amount, start_at: iso(best.ride.start_at), end_at: iso(best.ride.end_at) }]
  })
}
