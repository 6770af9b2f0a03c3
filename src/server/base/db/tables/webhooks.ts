import type { Generated } from 'kysely'
import type { WebhookTopic } from '@shared/webhook-topics'
import type { Instant, JsonText, RecordColumns } from './columns'

export interface WebhookTables {
  webhooks: RecordColumns & { url: string; topics: JsonText }
  webhook_secrets: { webhook_id: number; secret: string }
  /** A delivery is deleted once it has arrived. */
  webhook_deliveries: {
    id: Generated<number>
    webhook_id: number
    /** The same in every attempt, so that a receiver can tell a repeat. */
    message_id: string
    topic: WebhookTopic
    body: JsonText
    attempts: Generated<number>
    /** Null once it is given up. */
    next_attempt_at: Instant | null
    /** Why the last attempt failed: an HTTP status, or the name of the network's error. */
    failure: string | null
    created_at: Instant
  }
}
