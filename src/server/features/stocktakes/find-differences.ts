// Holds the counts against the record. Work goes on meanwhile, so each count is held against the record of its time.
import { createHash } from 'node:crypto'
import type { Difference } from '@shared/api/stocktakes'
import { distinct, groupBy, indexBy, mustGet, sum } from '@shared/iterables'
import { isCase, isWithin } from '@shared/stock-view/place-tree'
import type { Condition, PlaceKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import type { LoadedPlace, LoadedPlaces } from '@server/ledger/places/load-places'
import { loadEvidence, type Evidence } from './load-evidence'

export interface Gap extends Pick<Difference, 'kind' | 'expected' | 'counted'> {
  place: PlaceKey
  recorded?: PlaceKey
  article_id?: number
  piece?: Row<'entities'>
  container?: PlaceKey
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

/** With `articleIds`, the other articles are taken to have no differences. */
export async function findDifferences(
  db: Db,
  stocktake: Row<'stocktakes'>,
  articleIds?: number[],
): Promise<Comparison> {
  const evidence = await loadEvidence(db, stocktake, articleIds)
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
