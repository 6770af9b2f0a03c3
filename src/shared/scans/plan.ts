import type { ScanResult } from '../api/scan-results'
import type { Verdict } from '../api/scans'
import type { Clock } from '../availability/demand'
import { conditionInHand } from '../care/conditions'
import type { StockView } from '../stock-view/stock-view'
import type { Condition, PlaceKey } from '../stock/places'
import type { Mark } from '../trips/loading'
import type { ArticleState, PieceState, PlaceState, TripState } from '../api/replica'

/** The thing in the person's hand. An article alone means uncoded pieces of it. */
export type Subject =
  | { kind: 'piece'; piece: PieceState; article: ArticleState }
  | { kind: 'article'; article: ArticleState }
  | { kind: 'place'; place: PlaceState }

/** What the person wants, and everything that the answer depends on. */
export interface Situation {
  view: StockView
  clock: Clock
  amount: number
  force: boolean
  isDefective: boolean
  eventId: number | null
  /** For loading. */
  trip: TripState | null
  from: PlaceKey | null
  isOnlySource: boolean
  to: PlaceKey | null
  /** Who is on the truck; null where the caller does not say. */
  holders: PlaceKey[] | null
  /** When what is lent is due back. */
  dueBackAt: number
  /** The station's own warehouse, or else the one that the event being packed leaves from. */
  warehouse: PlaceKey | null
}

export interface ItemStep {
  from: PlaceKey
  to: PlaceKey
  article_id: number
  entity_id: number | null
  amount: number
  from_condition: Condition
  to_condition: Condition
  /** The event whose loss it begins or ends, where the gear itself does not tell; null for no event. */
  charged_to?: number | null
  /** For a coded piece, if that changes. */
  has_defect?: boolean
}

/** One move that a scan calls for. */
export type Step = ItemStep | { from: PlaceKey; to: PlaceKey; container: PlaceKey }

/** What a rule decides; `judgeScan` turns it into the verdict that people see. */
export interface Plan extends Partial<
  Pick<Verdict, 'cause' | 'count' | 'problems' | 'guessed' | 'trip' | 'other_trip' | 'notes'>
> {
  result: ScanResult
  /** Empty unless the result is `done`. */
  steps: Step[]
  /** The event or person that has the gear, if that is worth saying. */
  holder?: PlaceKey | null
  /** What loading does in place of steps. */
  mark?: Mark
}

export function refusal(result: ScanResult, details: Omit<Plan, 'result' | 'steps'> = {}): Plan {
  return { result, steps: [], ...details }
}

/** Scanning a missing piece finds it. */
export function pieceStep(piece: PieceState, from: PlaceKey, to: PlaceKey): ItemStep {
  const { id, article_id, condition } = piece
  const to_condition = conditionInHand(piece)
  return { from, to, article_id, entity_id: id, amount: 1, from_condition: condition, to_condition }
}
