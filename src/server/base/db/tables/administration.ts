import type { Generated } from 'kysely'
import type { LinkPurpose } from '@shared/api/users'
import type { Instant } from './columns'

export interface AdministrationTables {
  uploads: { name: string; bytes: Uint8Array; created_at: Instant }
  account_links: { hash: string; user_id: number; purpose: LinkPurpose; expires_at: Instant }
  attempts: { key: string; count: number; expires_at: Instant }
  /** A mail leaves this table when it has been sent. */
  mails: {
    id: Generated<number>
    recipient: string
    subject: string
    body: string
    /** The link that ends the mail is made on sending, so that no secret waits here. */
    link_user_id: number | null
    link_purpose: LinkPurpose | null
    /** A mail that gathers changes is replaced by the next on its topic. It tells them from this history entry on. */
    topic: string | null
    history_id: number | null
    /** Its files are attached on sending. */
    document_id: number | null
    attempts: Generated<number>
    next_attempt_at: Instant | null
    last_error: string | null
    created_at: Instant
  }
}
