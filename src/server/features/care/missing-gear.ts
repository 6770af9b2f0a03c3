import { sql } from 'kysely'
import type { ListQuery, Page, PlaceRef } from '@shared/api/fields'
import type { Move } from '@shared/api/stock'
import type { MissingGear } from '@shared/api/whereabouts'
import type { BlockedGear } from '@shared/api/workshop'
import { distinct, sortBy } from '@shared/iterables'
import { chainOf, isAway, placeRefOf } from '@shared/stock-view/place-tree'
import { optionalPlaceKey, placeId, placeKey, type PlaceKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { loadArticleStates } from '@server/features/replica/load-states'
import { loadPlaces } from '@server/ledger/places/load-places'
import { presentMoves } from '@server/ledger/stock/list-moves'
import { MOVE_STANDS } from '@server/ledger/stock/trace-moves'
import { listBlockedGear } from './blocked-gear'

/** For uncoded pieces, the last scan that put some of them where they went missing. */
async function lastScanOf(
  db: Db,
  { id, code, article_id, findings: [finding] }: BlockedGear,
): Promise<Move | null> {
  const lostAt =
    optionalPlaceKey('Container', finding?.case?.id) ?? optionalPlaceKey('Event', finding?.event?.id)
  if (!code && !lostAt) return null
  const rows = await db
    .selectFrom('moves')
    .selectAll()
    .where('article_id', '=', article_id)
    .where(code ? sql<boolean>`entity_id = ${id}` : sql<boolean>`entity_id is null and to_place = ${lostAt}`)
    .where('id', '<', finding?.move_id ?? Number.MAX_SAFE_INTEGER)
    .where('to_condition', '<>', 'missing')
    .where(MOVE_STANDS)
    .orderBy('id', 'desc')
    .limit(1)
    .execute()
  return (await presentMoves(db, rows))[0] ?? null
}

/** Where it was last shelved, where its like are kept, and the cases from its event that nobody has checked. */
async function placesToSearch(db: Db, { id, article_id, findings }: BlockedGear): Promise<PlaceRef[]> {
  const [article] = await loadArticleStates(db, [article_id])
  const entity = await db.selectFrom('entities').select('last_shelf').where('id', '=', id).executeTakeFirst()
  const unchecked = await db
    .selectFrom('containers')
    .select('id')
    .where('unchecked_since', 'is not', null)
    .where('last_event_id', 'in', [0, ...distinct(findings.map((finding) => finding.event?.id))])
    .execute()
  const keys = distinct<PlaceKey>([
    entity?.last_shelf,
    ...(article?.preferred_shelves ?? []),
    ...(article?.default_containers ?? []),
    ...findings.map((finding) => optionalPlaceKey('Container', finding.case?.id)),
    ...unchecked.map((box) => placeKey('Container', box.id)),
  ])
  const places = await loadPlaces(db, keys)
  const atHome = keys
    .flatMap((key) => places.get(key) ?? [])
    .filter((place) => !place.archived && !isAway(place.holder))
  return sortBy(atHome, ({ key, holder }) => {
    const chain = chainOf(places, key)
    const walkOrder = chain.find((place) => place.walk_order !== null)?.walk_order
    return [placeId(holder), walkOrder ?? Number.MAX_SAFE_INTEGER, chain.length]
  }).map(placeRefOf)
}

export async function listMissingGear(db: Db, query: ListQuery): Promise<Page<MissingGear>> {
  const { data, meta } = await listBlockedGear(db, 'missing', query)
  const traced: MissingGear[] = []
  for (const gear of data)
    traced.push({ ...gear, last_scan: await lastScanOf(db, gear), look_in: await placesToSearch(db, gear) })
  return { data: traced, meta }
}
