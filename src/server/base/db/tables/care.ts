import type { Generated } from 'kysely'
import type { InspectionResult } from '@shared/stock/inspection-results'
import type { PlaceKey } from '@shared/stock/places'
import type { Flag, Instant, JsonText, SenderColumns } from './columns'

/** As `2027-06-01`. */
type Day = string

export interface CareTables {
  /** What is known about a move that made gear defective or missing. It may be added later, and moves never change. */
  findings: {
    move_id: number
    event_id: number | null
    note: string | null
    photo: string | null
    repairer: string | null
    expected_on: Day | null
  }
  /** When what a move gave to a person is due back; null for never. Without a row, the firm's usual term applies. */
  loan_terms: { move_id: number; due_on: Day | null }
  inspections: SenderColumns & {
    id: Generated<number>
    /** Chosen by the station, so that it can withdraw a record that the server has yet to hear of. */
    key: string
    entity_id: number
    inspected_on: Day
    inspector: string
    result: InspectionResult
    earth_ohms: number | null
    insulation_megohms: number | null
    leakage_milliamps: number | null
    relations: JsonText
    method: Generated<string>
    instrument: Generated<string>
    scope: Generated<string>
    place_of_use: Generated<string>
    note: string
    next_due_on: Day | null
    /** The move by which it blocked, released or found the piece. */
    move_id: number | null
    user_id: number | null
    recorded_at: Instant
    withdrawn_at: Instant | null
  }
  stocktakes: SenderColumns & {
    id: Generated<number>
    place: PlaceKey
    status: 'counting' | 'paused' | 'booked' | 'discarded'
    started_at: Instant
    started_by_id: number | null
    ended_at: Instant | null
    /** Its differences when it ended. */
    outcome: JsonText | null
  }
  /** Only a place that someone has begun to count can have differences. */
  stocktake_places: { stocktake_id: number; place: PlaceKey; begun_at: Instant }
  /** One scan: of a coded piece, of uncoded ones, or of a case. */
  stocktake_counts: SenderColumns & {
    key: string
    stocktake_id: number
    place: PlaceKey
    article_id: number | null
    entity_id: number | null
    container: PlaceKey | null
    amount: number
    user_id: number | null
    counted_at: Instant
    /** A piece that was seen in the case in which it was recorded; null in counts of the first format. */
    is_in_closed_case: Flag | null
    /** The person has said that no defective pieces are among these. */
    is_sound: Generated<Flag>
  }
}
