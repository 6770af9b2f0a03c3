import type { Subhire } from '@shared/api/subhires'
import type { SupplyWork } from '@shared/api/supply'
import { shortagesIn } from '@shared/availability/availability'
import { WEEK_MS } from '@shared/durations'
import { distinct, groupBy, sortBy } from '@shared/iterables'
import { inTurns } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import { iso } from '@server/base/db/tables/columns'
import { listEvents } from '@server/features/booking/present-events'
import { presentSubhires } from '@server/features/subhires/present-subhires'
import { presentTransfers } from '@server/features/transfers/present-transfers'
import { loadLocalSupplies } from '@server/ledger/availability/load-local-supplies'
import { readClock } from '@server/ledger/availability/load-supplies'
import { currentWarehouses } from '@server/ledger/places/current-warehouses'
import { shoppingList } from './shopping-list'

const SHOWN = 6
const ARTICLES_PER_TURN = 50

const excerpt = <Item>(items: Item[]): { total: number; first: Item[] } => ({
  total: items.length,
  first: items.slice(0, SHOWN),
})

async function findShortfalls(
  reader: Reader,
  warehouseId?: number,
): Promise<SupplyWork['shortfalls']['first']> {
  const { db, now } = reader
  if ((await currentWarehouses(db)).length < 2) return []
  const lines = await db
    .selectFrom('events')
    .innerJoin('event_articles', 'event_id', 'events.id')
    .select(['event_id', 'name', 'warehouse_id', 'window_start', 'window_end', 'article_id'])
    .where('status', 'in', ['requested', 'confirmed', 'packing'])
    .where('window_start', '<', now + WEEK_MS)
    .where('window_end', '>', now)
    .where('warehouse_id', warehouseId ? '=' : 'is not', warehouseId ?? null)
    .whereRef('booked', '>', 'packed')
    .execute()
  const period = { from: now, to: lines.reduce((end, line) => Math.max(end, line.window_end), now) }
  const [byArticle, clock] = [[...groupBy(lines, (line) => line.article_id)], await readClock(reader)]

  const short: typeof lines = []
  for await (const turn of inTurns(byArticle, ARTICLES_PER_TURN)) {
    const supplies = await loadLocalSupplies(
      reader,
      turn.map(([id]) => id),
      period,
    )
    for (const [id, own] of turn) {
      const lackAt = (warehouse: number | null): Map<number, number> => {
        const supply = supplies.of(id, warehouse)
        const shortOf = shortagesIn(supply, clock)
        return new Map(supply.tallies.map((tally) => [tally.event_id, shortOf(tally)]))
      }
      const lacks = new Map(
        distinct(own.map((line) => line.warehouse_id)).flatMap((warehouse) => [...lackAt(warehouse)]),
      )
      const inFirm = lackAt(null)
      short.push(...own.filter(({ event_id }) => (lacks.get(event_id) ?? 0) > (inFirm.get(event_id) ?? 0)))
    }
  }
  const soonest = sortBy(short, (line) => [line.window_start, line.event_id])
  return [...groupBy(soonest, (line) => line.event_id)].map(([id, same]) => {
    const { name, window_start } = same[0] as (typeof same)[number]
    return { event: { id, name }, from: iso(window_start), articles: same.length }
  })
}

export async function supplyWork(reader: Reader, warehouse_id?: number): Promise<SupplyWork> {
  const soon = reader.now + WEEK_MS
  const transfers = await listEvents(reader, {
    kind: ['transfer'],
    status: ['requested', 'confirmed', 'packing', 'shipping', 'returning'],
    to: soon,
    warehouse_id,
    sort: 'shipment_from_end_at',
    page: 1,
    per_page: SHOWN,
  })
  const rows = await reader.db
    .selectFrom('subhires')
    .selectAll()
    .where('status', 'in', ['ordered', 'received'])
    .where('start_at', '<', soon)
    .$if(warehouse_id !== undefined, (all) => all.where('warehouse_id', '=', warehouse_id ?? 0))
    .orderBy('start_at')
    .execute()
  const subhires = await presentSubhires(reader, rows)
  const onTime = (count: 'awaited' | 'owed'): Subhire[] =>
    subhires.filter(({ is_late, lines }) => !is_late && lines.some((line) => line[count] > 0))
  const endOf = (subhire: Subhire): number => Date.parse(subhire.end_at)

  return {
    transfers: { total: transfers.meta.total, first: await presentTransfers(reader, transfers.data) },
    shortfalls: excerpt(await findShortfalls(reader, warehouse_id)),
    arriving: excerpt(onTime('awaited')),
    going_back: excerpt(
      sortBy(
        onTime('owed').filter((each) => endOf(each) < soon),
        (each) => [endOf(each)],
      ),
    ),
    late: excerpt(subhires.filter((subhire) => subhire.is_late)),
    purchases: (await shoppingList(reader, warehouse_id)).length,
  }
}
