import type { Generated } from 'kysely'
import type { SubhireStatus } from '@shared/subhires/status'
import type { Flag, Instant, RecordColumns } from './columns'

export interface SupplyTables {
  suppliers: RecordColumns & {
    name: string
    contact: Generated<string>
    email: string | null
    phone: Generated<string>
    address: Generated<string>
    notes: Generated<string>
  }
  subhires: RecordColumns & {
    supplier_id: number
    warehouse_id: number
    event_id: number | null
    status: SubhireStatus
    start_at: Instant
    end_at: Instant
    notes: Generated<string>
  }
  subhire_lines: {
    subhire_id: number
    article_id: number
    /** How many are ordered; 0 for what came unasked. */
    amount: number
    cost_cents: number | null
    /** These two are the sums of its moves. */
    received: Generated<number>
    returned: Generated<number>
    /** What was still owed when the sub-hire was closed. */
    lacking: Generated<number>
    received_at: Instant | null
    /** Mirrors the sub-hire's status, so that availability never reads the firm's past. */
    is_open: Generated<Flag>
  }
  article_minimums: { article_id: number; warehouse_id: number; amount: number }
}
