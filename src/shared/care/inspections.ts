import type { ArticleState, PieceState } from '../api/replica'

export const INSPECTION_RESULTS = ['passed', 'failed'] as const
export type InspectionResult = (typeof INSPECTION_RESULTS)[number]

export const READINGS = ['earth_ohms', 'insulation_megohms', 'leakage_milliamps'] as const
export type Readings = Partial<Record<(typeof READINGS)[number], number | null>>

/** Whether a piece needs an inspection before that instant. One that has never passed needs it now. */
export function isDueBy(piece: PieceState, article: ArticleState | undefined, instant: number): boolean {
  return Boolean(article?.inspection_months) && (piece.inspection_due_at ?? 0) < instant
}
