import type { Generated } from 'kysely'
import type { InspectionResult } from '@shared/stock/inspection-results'
import type { MoveReason, TallyColumn } from '@shared/stock/moves'
import type { Condition, PlaceKey, PlaceType } from '@shared/stock/places'
import type { Flag, Instant, JsonText, RecordColumns, SenderColumns } from './columns'

interface Whereabouts {
  /** Where a return without a target takes it. */
  last_shelf: PlaceKey | null
  /** When and at which station it was last moved; a receipt does not count. */
  moved_at: Instant | null
  moved_by: string | null
}

export interface StockTables {
  /** One row for each warehouse, container, event and user. Only the ledger changes where one stands. */
  places: Whereabouts & {
    key: PlaceKey
    type: PlaceType
    ref_id: number
    code: string
    parent: PlaceKey | null
    holder: PlaceKey
    /** The keys from the holder down to this place, each followed by a slash. */
    path: string
    depth: number
  }
  warehouses: RecordColumns & {
    name: string
    description: Generated<string>
    address: Generated<string>
    is_main: Generated<Flag>
  }
  container_types: RecordColumns & {
    name: string
    description: Generated<string>
    icon: string | null
    weight: number | null
    is_shelf: Flag
    packable_to_events: Flag
    packable_to_users: Flag
  }
  containers: RecordColumns & {
    container_type_id: number
    name: Generated<string>
    map_x: number | null
    map_y: number | null
    map_width: number | null
    map_height: number | null
    walk_order: number | null
    /** Set when a case comes back, until someone checks or confirms its contents. */
    unchecked_since: Instant | null
    /** The ledger's newest move at that time: what came into it later did not come from its event. */
    unchecked_after_move_id: number | null
    last_event_id: number | null
    set_contents: Generated<JsonText>
  }
  /**
   * A coded piece, or the uncoded pieces of one article in one place and condition. An uncoded row goes
   * when it is empty; a coded piece that has left the firm stays, with no place and amount 0.
   */
  entities: Whereabouts & {
    id: Generated<number>
    article_id: number
    code: string | null
    serial_number: string | null
    place: PlaceKey | null
    condition: Generated<Condition>
    /** For a coded piece; it outlasts going missing and failing an inspection. */
    has_defect: Generated<Flag>
    /** From its latest inspection. */
    inspected_on: string | null
    inspection_result: InspectionResult | null
    inspection_due_at: Instant | null
    /** For a coded piece that is a supplier's. */
    subhire_id: number | null
    amount: number
  }
  codes: {
    key: string
    code: string
    article_id: number | null
    entity_id: number | null
    place: PlaceKey | null
  }
  moves: {
    id: Generated<number>
    article_id: number | null
    /** Set for a coded piece. */
    entity_id: number | null
    /** Set instead of an article when a container moved; `move_contents` has what was in it. */
    container: PlaceKey | null
    amount: number
    from_place: PlaceKey | null
    to_place: PlaceKey | null
    from_holder: PlaceKey | null
    to_holder: PlaceKey | null
    from_condition: Condition
    to_condition: Condition
    /** Which count changed on the event that it left, and on the one that it reached. */
    from_tally: TallyColumn | null
    to_tally: TallyColumn | null
    reason: MoveReason
    note: string | null
    undoes_id: number | null
    /** The `Things` of it that were waiting for a further trip, as JSON. */
    waited: string | null
    /** For what comes from a supplier or goes back, and for their undos. */
    subhire_id: number | null
    user_id: number | null
    via_user_id: number | null
    api_key_id: number | null
    station_id: string | null
    station_name: string | null
    request_key: string | null
    happened_at: Instant
    recorded_at: Instant
  }
  move_contents: { move_id: number; article_id: number; entity_id: number | null; amount: number }
  /** Gear that went missing by one move, and the event that answers for it. */
  losses: {
    id: Generated<number>
    move_id: number
    article_id: number
    entity_id: number | null
    event_id: number | null
    container: PlaceKey | null
    was_defective: Flag
    /** How many are still looked for. Finding them ends that, and so does writing them off. */
    missing: number
    /** How many have never turned up. */
    lost: number
  }
  /** What each move did to a loss, so that an undo can take that back. */
  loss_changes: { move_id: number; loss_id: number; missing: number; lost: number }
  /** A move has shown that so many of an event's returns belong in `tally`; if negative, the other way round. */
  retallies: {
    id: Generated<number>
    move_id: number
    event_id: number
    article_id: number
    tally: TallyColumn
    amount: number
  }
  conflicts: SenderColumns & {
    id: Generated<number>
    request_key: string
    /** What the scanned code stands for, such as `piece 7`. */
    subject: string | null
    route: string
    params: JsonText
    body: JsonText
    heard: string
    cause: string
    detail: JsonText
    user_id: number | null
    station_id: string | null
    station_name: string | null
    happened_at: Instant
    recorded_at: Instant
    outcome: 'applied' | 'discarded' | null
    settled_by_id: number | null
    settled_at: Instant | null
  }
}
