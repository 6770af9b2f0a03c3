import type { Generated } from 'kysely'
import type { LineKind } from '@shared/events/line-key'
import type { EventStatus } from '@shared/events/status'
import type { Flag, Instant, JsonText, RecordColumns, SenderColumns } from './columns'

export interface EventTables {
  events: RecordColumns & {
    name: string
    customer_id: number | null
    created_by_id: number | null
    /** Where it leaves from. Without one, it counts only firm-wide. */
    warehouse_id: number | null
    /** Set for a transfer, and only then. */
    to_warehouse_id: number | null
    event_type: Generated<string>
    address: Generated<string>
    notes: Generated<string>
    internal_notes: Generated<string>
    responsible_id: number | null
    contact_name: Generated<string>
    contact_phone: Generated<string>
    status: EventStatus
    status_reason: Generated<string>
    /** The four outer dates are null where they follow their inner neighbour. */
    shipment_to_start_at: Instant | null
    assembling_start_at: Instant | null
    start_at: Instant
    end_at: Instant
    dismantling_end_at: Instant | null
    shipment_from_end_at: Instant | null
    window_start: Instant
    window_end: Instant
    departed_at: Instant | null
    /** A customer's archive is their own: the crew still sees the event. */
    customer_archived_at: Instant | null
    /** A request that the crew has cancelled. */
    is_declined: Generated<Flag>
    /** The ids of the events that came back on one truck with it. */
    truck_mates: Generated<JsonText>
  }
  event_sections: { id: Generated<number>; event_id: number; name: string; position: number }
  /** It counts only while the case is on the event. */
  section_cases: { event_id: number; container_id: number; section_id: number }
  event_lines: {
    id: Generated<number>
    event_id: number
    kind: LineKind
    /** Null for a child, which is in its parent's. */
    section_id: number | null
    parent_id: number | null
    /** Among the lines of its section, or the children of its parent. */
    position: number
    article_id: number | null
    collection_id: number | null
    /** Of a service or a text. */
    name: string
    note: string
    amount: number
    /** For a child that follows its parent: how many go with one. */
    per_unit: number | null
    /** An accessory that was chosen, rather than one that always comes along. */
    is_extra: Flag
    unit_cents: number | null
    /** In hundredths of a percent. A rate of null follows the firm's usual one. */
    discount: number | null
    tax_rate: number | null
    is_sale: Flag
  }
  assignments: {
    id: Generated<number>
    event_id: number
    user_id: number
    role: string
    /** Null where they follow the event's window. */
    start_at: Instant | null
    end_at: Instant | null
  }
  attachments: {
    id: Generated<number>
    event_id: number
    name: string
    size: number
    file: string
    is_internal: Flag
    created_at: Instant
  }
  attachment_parts: { file: string; position: number; bytes: Uint8Array }
  /** The lines' sum per article, and the ledger's counts beside it. */
  event_articles: {
    event_id: number
    article_id: number
    booked: Generated<number>
    /** What was booked when packing began, and when a desk last took note. Null until it changes after that. */
    booked_at_first: number | null
    booked_as_seen: number | null
    packed: Generated<number>
    returned: Generated<number>
    sold: Generated<number>
    written_off: Generated<number>
    missing: Generated<number>
    /** Its place in the order of reserving; a shortage shows on the last. */
    reserved_revision: Generated<number>
    /** Mirrors the event's status, so that availability never reads the firm's past. */
    is_closed: Generated<Flag>
  }
  calendar_feeds: { hash: string; user_id: number; language: string; created_at: Instant }
  event_history: SenderColumns & {
    id: Generated<number>
    event_id: number
    kind: string
    detail: JsonText
    /** Only those who may see that document see the entry. */
    document_id: number | null
    user_id: number | null
    created_at: Instant
  }
}
