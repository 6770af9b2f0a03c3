// Holds the counts against the record. Work goes on meanwhile, so each count is held against the record of its time.
import { createHash } from 'node:crypto'
import type { Difference } from '@shared/api/stocktakes'
import { distinct, groupBy, indexBy, mustGet, sum } from '@shared/iterables'
import { isAway, isCase, isWithin } from '@shared/stock-view/place-tree'
import type { Condition, PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import {
  loadDescendants,
  loadPlaces,
  type LoadedPlace,
  type LoadedPlaces,
} from '@server/ledger/places/load-places'
import { MOVE_STANDS } from '@server/ledger/stock/trace-moves'

export interface Gap extends Pick<Difference, 'kind' | 'expected' | 'counted'> {
  place: PlaceKey
  recorded?: PlaceKey
  article_id?: number
  piece?: Row<'entities'>
  container?: PlaceKey
}

interface Evidence {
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

async function loadEvidence(db: Db, { id, place }: Row<'stocktakes'>): Promise<Evidence> {
  const visits = await db
    .selectFrom('stocktake_places')
    .selectAll()
    .where('stocktake_id', '=', id)
    .orderBy('begun_at')
    .orderBy('place')
    .execute()
  const counts = await db
    .selectFrom('stocktake_counts')
    .selectAll()
    .where('stocktake_id', '=', id)
    .orderBy('counted_at')
    .orderBy('key')
    .execute()
  const keys = db.selectFrom('stocktake_places').select('place').where('stocktake_id', '=', id)
  const inPlaces = await db
    .selectFrom('entities')
    .selectAll()
    .where('place', 'in', keys)
    .orderBy('id')
    .execute()
  const counted = await inBatches(distinct(counts.map((count) => count.entity_id)), (ids) =>
    db.selectFrom('entities').selectAll().where('id', 'in', ids).execute(),
  )
  const moves = await db
    .selectFrom('moves')
    .selectAll()
    .where((eb) => eb.or([eb('from_place', 'in', keys), eb('to_place', 'in', keys)]))
    .where('happened_at', '>', visits[0]?.begun_at ?? 0)
    .execute()
  const places = await loadPlaces(db, [
    place,
    ...visits.map((visit) => visit.place),
    ...counts.map((count) => count.container),
    ...counted.map((piece) => piece.place),
  ])
  await loadDescendants(db, mustGet(places, place), places)
  const atHome = visits.filter(
    (visit) => !isAway(mustGet(places, visit.place).holder) && !mustGet(places, visit.place).archived,
  )
  const begun = new Map(atHome.map((visit) => [visit.place, visit.begun_at]))
  const entities = [...indexBy([...inPlaces, ...counted], (entity) => entity.id).values()]
  const carriedAt = await whenCarried(db, counted, counts[0]?.counted_at ?? 0)
  return {
    places,
    begun,
    moves,
    entities,
    carriedAt,
    counts: counts.filter((count) => begun.has(count.place)),
  }
}

function pieceGaps({ places, begun, counts, entities, moves, carriedAt }: Evidence): Gap[] {
  const lastCount = indexBy(counts, (count) => count.entity_id)
  const movesOf = groupBy(moves, (move) => move.entity_id)
  return entities.flatMap((piece): Gap[] => {
    const { id, code, place: recorded, article_id } = piece
    if (!code || !recorded) return []
    const count = lastCount.get(id)
    if (count) {
      const wasInCase = count.is_in_closed_case ?? isWithin(places, recorded, count.place)
      const isInClosedCase = wasInCase && isCase(places.get(recorded)) && !begun.has(recorded)
      const isRight = piece.condition !== 'missing' && (recorded === count.place || isInClosedCase)
      if (isRight || (carriedAt.get(id) ?? 0) > count.counted_at) return []
      return [{ kind: 'misplaced', place: count.place, recorded, article_id, piece, expected: 0, counted: 1 }]
    }
    const begunAt = begun.get(recorded)
    if (begunAt === undefined || piece.condition === 'missing') return []
    const hasArrived = movesOf.get(id)?.some((move) => move.happened_at > begunAt)
    return hasArrived ? [] : [{ kind: 'unseen', place: recorded, article_id, piece, expected: 1, counted: 0 }]
  })
}

function caseGaps(evidence: Evidence): Gap[] {
  return [...indexBy(evidence.counts, (count) => count.container).values()].flatMap(
    ({ container, place, counted_at }): Gap[] => {
      const box = container && mustGet(evidence.places, container)
      if (!box?.parent || box.parent === place || box.archived) return []
      if ((box.moved_at ?? 0) > counted_at) return []
      return [{ kind: 'misplaced', place, recorded: box.parent, container: box.key, expected: 0, counted: 1 }]
    },
  )
}

/**
 * Nobody knows whether uncoded pieces that came or went while their article was being counted were among the
 * counted ones, nor whether the defective ones still lie there. So the record gives a range, and only a count
 * outside it is a difference. It is always one of the sound pieces.
 */
function uncodedGaps({ begun, counts, entities, moves }: Evidence): Gap[] {
  const lotsAt = groupBy(
    entities.filter(({ code, condition }) => !code && condition !== 'missing'),
    (lot) => lot.place,
  )
  const countsAt = groupBy(
    counts.filter((count) => !count.entity_id && !count.container),
    (count) => count.place,
  )
  const movesOf = groupBy(
    moves.filter((move) => !move.entity_id),
    (move) => move.article_id,
  )
  return [...begun].flatMap(([place, begunAt]) => {
    const [lots, counted] = [lotsAt.get(place) ?? [], countsAt.get(place) ?? []]
    return distinct([...lots, ...counted].map((row) => row.article_id)).flatMap((article_id): Gap[] => {
      const own = counted.filter((count) => count.article_id === article_id)
      const [first, last] = [own[0]?.counted_at ?? begunAt, own.at(-1)?.counted_at ?? Infinity]
      const amountIn = (condition: Condition): number =>
        sum(lots, (lot) => (lot.article_id === article_id && lot.condition === condition ? lot.amount : 0))
      let atLast = amountIn('ok')
      let [arrived, left] = [0, 0]
      for (const move of movesOf.get(article_id) ?? []) {
        const arrives = move.to_place === place && move.to_condition === 'ok'
        const leaves = move.from_place === place && move.from_condition === 'ok'
        const change = (Number(arrives) - Number(leaves)) * move.amount
        if (move.happened_at > last) atLast -= change
        else if (move.happened_at > first && change > 0) arrived += change
        else if (move.happened_at > first) left -= change
      }
      const total = sum(own, (count) => count.amount)
      const mayBeDefective = own.some((count) => count.is_sound) ? 0 : amountIn('defective')
      const expected = Math.max(0, atLast - arrived, Math.min(total, atLast + left + mayBeDefective))
      const kind = total < expected ? 'too_few' : 'too_many'
      return total === expected ? [] : [{ kind, place, article_id, expected, counted: total }]
    })
  })
}

function uncountedPlaces({ places, begun, counts }: Evidence, scope: PlaceKey): LoadedPlace[] {
  const seen = new Set(counts.map((count) => count.container))
  return [...places.values()].filter((place) => {
    if (place.archived || begun.has(place.key) || !place.parent || !isWithin(places, place.key, scope))
      return false
    const begunAt = begun.get(place.parent)
    return (
      place.is_shelf || (begunAt !== undefined && !seen.has(place.key) && (place.moved_at ?? 0) <= begunAt)
    )
  })
}

export interface Comparison {
  gaps: Gap[]
  places: LoadedPlaces
  counted: PlaceKey[]
  uncounted: LoadedPlace[]
  digest: string
}

export async function findDifferences(db: Db, stocktake: Row<'stocktakes'>): Promise<Comparison> {
  const evidence = await loadEvidence(db, stocktake)
  const gaps = [...caseGaps(evidence), ...pieceGaps(evidence), ...uncodedGaps(evidence)]
  const lines = gaps.map((gap) =>
    [gap.place, gap.container, gap.article_id, gap.piece?.id, gap.counted - gap.expected].join(),
  )
  return {
    gaps,
    places: evidence.places,
    counted: [...evidence.begun.keys()],
    uncounted: uncountedPlaces(evidence, stocktake.place),
    digest: createHash('sha256').update(lines.sort().join(';')).digest('base64url'),
  }
}
