import type { Instant, RecordColumns } from './columns'

export interface StationTables {
  /** A revoked station is archived. */
  stations: RecordColumns & {
    name: string
    hash: string
    created_at: Instant
    last_sign_in_at: Instant | null
    last_seen_at: Instant | null
    /** What it said of itself then, as JSON. */
    report: string | null
  }
  badges: { user_id: number; hash: string; issued_at: Instant }
}
