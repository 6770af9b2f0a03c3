// Missing, defective and failed are separate facts about a piece. Its `condition` is the gravest of them.
import type { InspectionResult } from '../stock/inspection-results'
import type { Condition } from '../stock/places'

interface Facts {
  condition: Condition
  inspection_result: InspectionResult | null
  has_defect?: boolean | 0 | 1
}

/** A replica of the first format does not say. */
export function hasDefect({ has_defect, condition, inspection_result }: Facts): boolean {
  return Boolean(has_defect ?? (condition === 'defective' && inspection_result !== 'failed'))
}

/** What a piece is that somebody has in their hand: finding it ends neither a defect nor a failed inspection. */
export function conditionInHand(piece: Facts): Condition {
  return hasDefect(piece) || piece.inspection_result === 'failed' ? 'defective' : 'ok'
}

/** Failing blocks a piece. Passing releases it only from that, and finds it if it was missing. */
export function conditionAfter(piece: Facts, inspection_result: InspectionResult): Condition {
  return conditionInHand({ ...piece, has_defect: hasDefect(piece), inspection_result })
}
