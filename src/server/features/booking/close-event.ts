import { sql } from 'kysely'
import type { StatusChange } from '@shared/api/events'
import { splitByShares } from '@shared/care/shares'
import { groupBy, mustGet, sum } from '@shared/iterables'
import { holderOf } from '@shared/stock-view/place-tree'
import { placeKey, type PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { ApiError, refuse } from '@server/base/errors'
import { isUnder, loadPlaces, selectPlaces } from '@server/ledger/places/load-places'
import { appendMoves } from '@server/ledger/stock/ledger'

/** Missing gear is recorded in the warehouse that it came from, where scanning it finds it. */
async function warehouseFinder(
  tx: Tx,
  shelves: (PlaceKey | null)[],
): Promise<(shelf: PlaceKey | null) => PlaceKey> {
  const places = await loadPlaces(tx.db, shelves)
  const [first] = await selectPlaces(
    tx.db,
    sql`places.type = 'Warehouse' and warehouses.archived_at is null order by ref_id limit 1`,
  )
  return (shelf) => {
    const holder = holderOf(places, shelf)
    if (holder && !mustGet(places, holder).archived) return holder
    if (!first) throw refuse('stock:unknown_place')
    return first.key
  }
}

/** Closing needs nothing left on the event. With `settle`, sellables left are sold and the rest is missing. */
export async function clearForClosing(
  tx: Tx,
  event: Row<'events'>,
  { settle_remaining: settle, lacking_elsewhere = [] }: StatusChange,
): Promise<void> {
  const key = placeKey('Event', event.id)
  const onIt = await tx.db
    .selectFrom('places')
    .innerJoin('entities', 'entities.place', 'places.key')
    .innerJoin('articles', 'articles.id', 'entities.article_id')
    .select([
      'entities.id',
      'article_id',
      'entities.code',
      'key',
      'condition',
      'amount',
      'sellable',
      'entities.last_shelf',
    ])
    .where(isUnder(`${key}/`))
    .execute()
  // A transfer has no customer who could have used anything up.
  const left = event.to_warehouse_id ? onIt.map((entity) => ({ ...entity, sellable: 0 })) : onIt
  const cases = await selectPlaces(tx.db, sql`places.parent = ${key} and containers.archived_at is null`)
  if (left.length === 0 && cases.length === 0) return
  const mates: number[] = JSON.parse(event.truck_mates)
  if (lacking_elsewhere.some((share) => !mates.includes(share.event_id)))
    throw refuse('events:other_truck', {}, 'lacking_elsewhere')
  if (!settle) {
    const sold = sum(left, (entity) => entity.sellable * entity.amount)
    const remaining = { sold, missing: sum(left, (entity) => entity.amount) - sold, cases: cases.length }
    const shares_truck = mates.length > 0 && left.some((entity) => entity.code === null)
    const params = { pieces: remaining.sold + remaining.missing, cases: cases.length }
    throw new ApiError(422, { key: 'events:not_empty', params }, undefined, { remaining, shares_truck })
  }

  const warehouseOf = await warehouseFinder(
    tx,
    [...left, ...cases].map((thing) => thing.last_shelf),
  )
  const legs = splitByShares(
    left.map((entity) => ({ ...entity, entity_id: entity.code === null ? null : entity.id })),
    lacking_elsewhere,
  ).map((entity) => ({
    ...entity,
    to: entity.sellable ? null : warehouseOf(entity.last_shelf),
  }))
  for (const same of groupBy(
    legs,
    (leg) => `${leg.key} ${leg.to} ${leg.condition} ${leg.chargedTo}`,
  ).values()) {
    const { key: from, to, condition: fromCondition, chargedTo } = same[0] as (typeof legs)[number]
    const outcome = to
      ? ({ reason: 'missing', toCondition: 'missing' } as const)
      : ({ reason: 'sale' } as const)
    await appendMoves(tx, { from, to, fromCondition, chargedTo, ...outcome }, { items: same })
  }
  for (const box of cases) {
    await appendMoves(
      tx,
      { from: key, to: warehouseOf(box.last_shelf), reason: 'missing' },
      { container: box.key },
    )
  }
}
