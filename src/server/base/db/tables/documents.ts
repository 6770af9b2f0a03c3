import type { Generated } from 'kysely'
import type { DocumentKind } from '@shared/documents'
import type { Flag, Instant, JsonText } from './columns'

export interface DocumentTables {
  /** Only the columns from `superseded_at` on ever change. */
  documents: {
    id: Generated<number>
    kind: DocumentKind
    year: number
    sequence: number
    number: string
    event_id: number | null
    subject_id: number | null
    customer_id: number | null
    title: string
    recipient: string
    email: string | null
    search: string
    /** All that its files are made from. */
    content: JsonText
    has_xml: Flag
    request_key: string | null
    user_id: number | null
    issued_at: Instant
    /** Of a priced document; negative where it takes back. */
    currency: string | null
    net_cents: number | null
    tax_cents: number | null
    due_on: string | null
    superseded_at: Instant | null
    mailed_at: Instant | null
    paid_on: string | null
    accepted_at: Instant | null
    reminded_at: Instant | null
    /** Its files are made, and it is in the archive. */
    is_filed: Generated<Flag>
  }
  /** `name` is how the file's name ends, such as `pdf`. */
  document_files: { document_id: number; name: string; bytes: Uint8Array }
  signatures: {
    id: Generated<number>
    document_id: number
    name: string
    strokes: JsonText
    shown: JsonText
    hash: string
    differs: Flag
    request_key: string | null
    user_id: number | null
    signed_at: Instant
  }
  /** Where an admin has raised the next number. */
  document_numbers: { kind: DocumentKind; year: number; lowest: number }
}
