import { sql } from 'kysely'
import type { Scan } from '@shared/api/scans'
import type { Clock } from '@shared/availability/demand'
import { distinct, indexBy } from '@shared/iterables'
import { holderOf, isCase } from '@shared/stock-view/place-tree'
import type { CodeOwner, StockView } from '@shared/stock-view/stock-view'
import { eventIdOf, optionalPlaceKey, type PlaceKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { readEventCargo } from '@server/ledger/events/loadings'
import {
  isUnder,
  loadDescendants,
  loadPlaces,
  selectPlaces,
  type LoadedPlaces,
} from '@server/ledger/places/load-places'
import { loadLotsFor, selectLots, type ArticleLot } from './load-lots'
import { loadRivals } from './load-rivals'
import { loadArticleStates, loadEventStates, loadPieceStates, selectPieces } from './load-states'
import { withTrips } from './with-trips'

export interface Slice extends StockView {
  places: LoadedPlaces
}

/** The scanned thing, with all that is inside it, and the articles involved. */
async function loadSubject(
  db: Db,
  owner: CodeOwner | null,
  places: LoadedPlaces,
): Promise<Pick<Slice, 'pieces'> & { articleIds: number[]; lots?: ArticleLot[] }> {
  if (!owner || 'article_id' in owner)
    return { pieces: new Map(), articleIds: owner ? [owner.article_id] : [] }
  if ('entity_id' in owner) {
    const pieces = await loadPieceStates(db, [owner.entity_id])
    return {
      pieces: indexBy(pieces, (piece) => piece.id),
      articleIds: pieces.map((piece) => piece.article_id),
    }
  }
  const box = (await loadPlaces(db, [owner.place], places)).get(owner.place)
  if (!box || !isCase(box)) return { pieces: new Map(), articleIds: [] }
  await loadDescendants(db, box, places)
  const isInside = sql<boolean>`place in (select key from places where ${isUnder(box.path)})`
  const [pieces, lots] = [await selectPieces(db, isInside), await selectLots(db, isInside)]
  return {
    pieces: indexBy(pieces, (piece) => piece.id),
    articleIds: distinct([...pieces, ...lots].map((thing) => thing.article_id)),
    lots,
  }
}

/** As much of the firm as the verdict on one scan depends on. An article has only the lots that bear on it. */
export async function loadSlice(db: Db, scan: Scan, owner: CodeOwner | null, clock: Clock): Promise<Slice> {
  const places: LoadedPlaces = new Map()
  const { pieces, articleIds, lots: inCase = [] } = await loadSubject(db, owner, places)
  const uncodedId =
    scan.direction === 'label' ? scan.article_id : owner && 'article_id' in owner ? owner.article_id : null
  const articles = await loadArticleStates(db, distinct([...articleIds, uncodedId]), async (_, owners) => {
    const uncoded = owners.find(({ id }) => id === uncodedId)
    return uncoded ? loadLotsFor(db, scan, uncoded, places) : inCase
  })

  const ends = [
    optionalPlaceKey(scan.from_packable_type, scan.from_packable_id),
    optionalPlaceKey(scan.to_packable_type, scan.to_packable_id),
    optionalPlaceKey('Event', scan.event_id),
    owner && 'place' in owner ? owner.place : null,
    ...[...pieces.values()].map((piece) => piece.place),
  ]
  const lots = uncodedId ? articles.flatMap((article) => article.lots) : []
  const keys: (PlaceKey | null)[] = [
    ...ends,
    optionalPlaceKey('Warehouse', scan.warehouse_id),
    ...lots.map((lot) => lot.place),
  ]
  if (scan.direction === 'return') {
    keys.push(...[...pieces.values(), ...places.values(), ...lots].map((thing) => thing.last_shelf))
    keys.push(...articles.flatMap((article) => [...article.default_containers, ...article.preferred_shelves]))
    const warehouses = await selectPlaces(
      db,
      sql`places.key >= 'Warehouse:' and places.key < 'Warehouse;' order by ref_id`,
    )
    for (const warehouse of warehouses) places.set(warehouse.key, warehouse)
  }
  await loadPlaces(db, keys, places)

  const eventIds = distinct(distinct(ends).map((key) => eventIdOf(holderOf(places, key))))
  const events = indexBy(await loadRivals(db, scan, articles, eventIds, clock), (event) => event.id)
  const others = distinct([...places.keys()].map(eventIdOf)).filter((id) => !events.has(id))
  for (const event of await loadEventStates(db, others, articleIds)) events.set(event.id, event)
  const loaded = scan.direction === 'load' ? events.get(scan.event_id ?? 0) : undefined
  for (const event of loaded ? await withTrips(db, [loaded]) : []) events.set(event.id, event)
  return {
    ...(loaded && { cargo: await readEventCargo(db, loaded.id) }),
    places,
    pieces,
    articles: indexBy(articles, (article) => article.id),
    events,
  }
}
