import type { SelectQueryBuilder } from 'kysely'
import { distinct, mustGet } from '@shared/iterables'
import { isAway } from '@shared/stock-view/place-tree'
import type { PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import type { Tables } from '@server/base/db/tables'
import { loadDescendants, loadPlaces, type LoadedPlaces } from '@server/ledger/places/load-places'
import { MOVE_STANDS } from '@server/ledger/stock/trace-moves'

export interface Evidence {
  places: LoadedPlaces
  /** When each place was begun. One that has left the warehouse since is no longer among them. */
  begun: Map<PlaceKey, number>
  /** Oldest first. */
  counts: Row<'stocktake_counts'>[]
  /** What is recorded in those places now, and the pieces that were counted, wherever they are recorded. */
  entities: Row<'entities'>[]
  /** Into and out of those places, since the first was begun. */
  moves: Row<'moves'>[]
  /** When each counted piece was last put somewhere by hand, if that was since the first count. */
  carriedAt: Map<number | null, number>
}

/** Neither its case's move nor a change of its condition takes a piece from where it was seen, nor does missing it. */
async function whenCarried(
  db: Db,
  pieces: Row<'entities'>[],
  since: number,
): Promise<Map<number | null, number>> {
  const moves = await inBatches(
    pieces.filter((piece) => (piece.moved_at ?? 0) > since),
    (batch) =>
      db
        .selectFrom('moves')
        .select(['entity_id', 'happened_at'])
        .where('article_id', 'in', distinct(batch.map((piece) => piece.article_id)))
        .where(
          'entity_id',
          'in',
          batch.map((piece) => piece.id),
        )
        .where('happened_at', '>', since)
        .whereRef('from_place', '<>', 'to_place')
        .where('to_condition', '<>', 'missing')
        .where(MOVE_STANDS)
        .orderBy('happened_at')
        .execute(),
  )
  return new Map(moves.map((move) => [move.entity_id, move.happened_at]))
}

type Records = Pick<Evidence, 'counts' | 'entities' | 'moves'>

const selectCounts = (
  db: Db,
  id: number,
): SelectQueryBuilder<Tables, 'stocktake_counts', Row<'stocktake_counts'>> =>
  db
    .selectFrom('stocktake_counts')
    .selectAll()
    .where('stocktake_id', '=', id)
    .orderBy('counted_at')
    .orderBy('key')

async function loadByPlace(db: Db, id: number, since: number): Promise<Records> {
  const keys = db.selectFrom('stocktake_places').select('place').where('stocktake_id', '=', id)
  const counts = await selectCounts(db, id).execute()
  const inPlaces = await db.selectFrom('entities').selectAll().where('place', 'in', keys).execute()
  const known = new Set(inPlaces.map((entity) => entity.id))
  const elsewhere = await inBatches(
    distinct(counts.map((count) => count.entity_id)).filter((entityId) => !known.has(entityId)),
    (ids) => db.selectFrom('entities').selectAll().where('id', 'in', ids).execute(),
  )
  const moves = await db
    .selectFrom('moves')
    .selectAll()
    .where((eb) => eb.or([eb('from_place', 'in', keys), eb('to_place', 'in', keys)]))
    .where('happened_at', '>', since)
    .execute()
  return { counts, entities: [...inPlaces, ...elsewhere], moves }
}

/** Cases are counted without an article, and always come along. */
async function loadByArticle(
  db: Db,
  id: number,
  since: number,
  keys: Set<PlaceKey | null>,
  articleIds: number[],
): Promise<Records> {
  const ids = [0, ...articleIds]
  const counts = await selectCounts(db, id)
    .where((eb) => eb.or([eb('article_id', 'is', null), eb('article_id', 'in', ids)]))
    .execute()
  const counted = new Set(counts.map((count) => count.entity_id))
  const entities = await db.selectFrom('entities').selectAll().where('article_id', 'in', ids).execute()
  const moves = await db
    .selectFrom('moves')
    .selectAll()
    .where('article_id', 'in', ids)
    .where('happened_at', '>', since)
    .execute()
  return {
    counts,
    entities: entities.filter((entity) => keys.has(entity.place) || counted.has(entity.id)),
    moves: moves.filter((move) => keys.has(move.from_place) || keys.has(move.to_place)),
  }
}

export async function loadEvidence(
  db: Db,
  { id, place }: Row<'stocktakes'>,
  articleIds?: number[],
): Promise<Evidence> {
  const visits = await db
    .selectFrom('stocktake_places')
    .selectAll()
    .where('stocktake_id', '=', id)
    .orderBy('begun_at')
    .orderBy('place')
    .execute()
  const [keys, since] = [visits.map((visit) => visit.place), visits[0]?.begun_at ?? 0]
  const { counts, entities, moves } = await (articleIds
    ? loadByArticle(db, id, since, new Set(keys), articleIds)
    : loadByPlace(db, id, since))
  const countedIds = new Set(counts.map((count) => count.entity_id))
  const counted = entities.filter((entity) => countedIds.has(entity.id))
  const places = await loadPlaces(db, [place])
  await loadDescendants(db, mustGet(places, place), places)
  await loadPlaces(
    db,
    [...keys, ...counts.map((count) => count.container), ...counted.map((piece) => piece.place)],
    places,
  )
  const atHome = visits.filter(
    (visit) => !isAway(mustGet(places, visit.place).holder) && !mustGet(places, visit.place).archived,
  )
  const begun = new Map(atHome.map((visit) => [visit.place, visit.begun_at]))
  return {
    places,
    begun,
    moves,
    entities: entities.sort((a, b) => a.id - b.id),
    carriedAt: await whenCarried(db, counted, counts[0]?.counted_at ?? 0),
    counts: counts.filter((count) => begun.has(count.place)),
  }
}
