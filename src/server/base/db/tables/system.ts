import type { Flag, Instant, JsonText } from './columns'

export interface SystemTables {
  instance: {
    /** The webhooks' ids by topic, as JSON; null without any. Every write reads this row anyway. */
    listeners: string | null
    id: 1
    instance_id: string
    epoch: number
    revision: number
    steady_at: Instant | null
    /** A restore clears it: documents may have been issued that neither backup nor archive knows. */
    are_numbers_confirmed: Flag
  }
  revisions: { revision: number; changes: JsonText }
  settings: { key: string; value: string }
  idempotency_keys: { key: string; request_hash: string; answer: JsonText; created_at: Instant }
}
