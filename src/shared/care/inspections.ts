import type { ArticleState, PieceState } from '../api/replica'
import { sortBy } from '../iterables'
import { chainOf, holderOf, isAway, isCase, type PlaceTree } from '../stock-view/place-tree'
import type { PlaceKey } from '../stock/places'

/** A hired piece is its supplier's to inspect. This date says so to stations that know nothing of hired ones, too. */
export const NEVER_DUE = Date.UTC(9999, 0)

/** Whether a piece needs an inspection before that instant. One that has never passed needs it now. */
export function isDueBy(piece: PieceState, article: ArticleState | undefined, instant: number): boolean {
  return Boolean(article?.inspection_months) && (piece.inspection_due_at ?? 0) < instant
}

/** Of an article's pieces, the handiest that is in a warehouse and needs no inspection before that instant. */
export function validPiece(
  places: PlaceTree,
  pieces: PieceState[],
  instant: number,
  warehouse: PlaceKey | null,
): PieceState | undefined {
  const valid = pieces.filter(
    ({ place, condition, inspection_due_at }) =>
      place && condition === 'ok' && (inspection_due_at ?? 0) >= instant && !isAway(holderOf(places, place)),
  )
  return sortBy(valid, ({ place, id }) => [
    holderOf(places, place) !== warehouse,
    chainOf(places, place).some(isCase),
    id,
  ])[0]
}
