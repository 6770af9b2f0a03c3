// An article may lie in thousands of places, and a verdict depends on few of them.
import { sql, type Expression } from 'kysely'
import type { ArticleState, Lot } from '@shared/api/replica'
import type { Scan } from '@shared/api/scans'
import { distinct } from '@shared/iterables'
import { amountIn } from '@shared/scans/debts'
import { chainOf, holderOf, isAway, isCase } from '@shared/stock-view/place-tree'
import { eventIdOf, optionalPlaceKey, type PlaceKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { prepare, prepareOne } from '@server/base/db/prepare'
import { loadPlaces, type LoadedPlaces } from '@server/ledger/places/load-places'

export type ArticleLot = Lot & { article_id: number }
export type LotOwner = Pick<ArticleState, 'id' | 'preferred_shelves'>

/** Up to this many are quicker to load than to choose from. */
const FEW_LOTS = 12
const FULLEST_LOTS = 4

const SELECT_LOTS = sql`select article_id, place, condition, amount, last_shelf from entities where code is null`
/** It decides between lots that are equally good. */
const IN_ORDER = sql`order by article_id, place, condition`

export async function selectLots(db: Db, condition: Expression<unknown>): Promise<ArticleLot[]> {
  return (await sql<ArticleLot>`${SELECT_LOTS} and ${condition} ${IN_ORDER}`.execute(db)).rows
}

export function loadAllLots(db: Db, articles: LotOwner[]): Promise<ArticleLot[]> {
  return selectLots(db, sql`article_id in (${sql.join(articles.map(({ id }) => id))})`)
}

const selectFirst = prepare(
  (_, { id }: { id: number }) =>
    sql<ArticleLot>`${SELECT_LOTS} and article_id = ${id} ${IN_ORDER} limit ${sql.lit(FEW_LOTS + 1)}`,
)

const selectUnshelved = prepare(
  (_, { id }: { id: number }) => sql<ArticleLot>`${SELECT_LOTS} and article_id = ${id}
    and (condition <> 'ok' or place not like 'Container:%'
      or place in (select key from places where holder < 'Warehouse:' and parent is not null
        union all select 'Container:' || id from containers where unchecked_since is not null)) ${IN_ORDER}`,
)

const selectLikeliest = prepare(
  (_, { id, warehouse, named }: { id: number; warehouse: PlaceKey | null; named: PlaceKey[] }) =>
    sql<ArticleLot>`${SELECT_LOTS} and id in (
      select id from (select id from entities cross join places
        where article_id = ${id} and entities.code is null and condition = 'ok' and places.key = place
          and ${warehouse ? sql`holder = ${warehouse}` : sql`holder like 'Warehouse:%'`}
        order by amount desc, place limit ${sql.lit(FULLEST_LOTS)}) as fullest
      union all select id from entities where article_id = ${id} and code is null and place in (${sql.join([null, ...named])})
    ) ${IN_ORDER}`,
)

const selectEvent = prepareOne((db, { id }: { id: number }) =>
  db.selectFrom('events').select('warehouse_id').where('id', '=', id),
)

/** The warehouse of the event that the scan packs, if it packs one. */
async function leavesFrom(
  db: Db,
  scan: Scan,
  to: PlaceKey | null,
  places: LoadedPlaces,
): Promise<number | null> {
  const target = scan.direction === 'move' ? holderOf(await loadPlaces(db, [to], places), to) : null
  const id = scan.direction === 'pack' ? scan.event_id : eventIdOf(target)
  return (id && (await selectEvent(db, { id }))?.warehouse_id) || null
}

/**
 * The lots that are named or preferred, and the fullest. `takeableLots` ranks every other one behind those of them
 * that lie loose in the warehouse, so if these suffice, no other is taken. Null if they do not.
 */
async function loadLikeliest(
  db: Db,
  scan: Scan,
  { id, preferred_shelves }: LotOwner,
  places: LoadedPlaces,
): Promise<ArticleLot[] | null> {
  const from = optionalPlaceKey(scan.from_packable_type, scan.from_packable_id)
  const to = optionalPlaceKey(scan.to_packable_type, scan.to_packable_id)
  const warehouse = optionalPlaceKey(
    'Warehouse',
    scan.warehouse_id ?? (await leavesFrom(db, scan, to, places)),
  )
  const { rows } = await selectLikeliest(db, { id, warehouse, named: distinct([from, ...preferred_shelves]) })
  await loadPlaces(db, [from, ...rows.map((lot) => lot.place)], places)
  if (from && (scan.from_only || isAway(holderOf(places, from)))) return null
  const loose = rows.filter(({ place, condition }) => {
    const holder = holderOf(places, place)
    const isHere = warehouse ? holder === warehouse : !isAway(holder)
    const isLoose = chainOf(places, place).every((each) => !isCase(each) && each.set_contents.length === 0)
    return condition === 'ok' && place !== to && isHere && isLoose
  })
  return amountIn(loose) >= (scan.amount ?? 1) ? rows : null
}

/** Enough of the article's lots that a scan of its uncoded pieces gets the verdict that all of them would give. */
export async function loadLotsFor(
  db: Db,
  scan: Scan,
  article: LotOwner,
  places: LoadedPlaces,
): Promise<ArticleLot[]> {
  const { id } = article
  const first = (await selectFirst(db, { id })).rows
  if (first.length <= FEW_LOTS) return first
  if (scan.direction !== 'return' && scan.direction !== 'repair')
    return (await loadLikeliest(db, scan, article, places)) ?? loadAllLots(db, [article])
  // Sound pieces that have been put away only tell that the article has uncoded ones.
  const { rows } = await selectUnshelved(db, { id })
  return rows.length > 0 ? rows : first.slice(0, 1)
}
