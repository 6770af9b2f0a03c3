import { sql } from 'kysely'
import type { DocumentKind } from '@shared/documents'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import type { Content } from '@server/ledger/documents/store-document'
import type { Bill } from './bill'

/** It follows from the cancelling document, which a restore brings back even where the backup knows nothing of it. */
export const IS_CANCELLED = sql<boolean>`exists (select 1 from documents as later
  where later.subject_id = documents.id and later.kind in ('invoice', 'credit_note', 'claim'))`
export const STANDS = sql<boolean>`(documents.subject_id is null and not ${IS_CANCELLED})`

export type BillRow = Row<'documents'> & { bill: Bill }

export const billOf = ({ content }: Pick<Row<'documents'>, 'content'>): Bill =>
  (JSON.parse(content) as Content<Bill>).data

/** An event's documents of these kinds that neither cancel nor are cancelled, oldest first. */
export async function readStanding(
  db: Db,
  eventId: number | null,
  kinds: DocumentKind[],
): Promise<BillRow[]> {
  const rows = await db
    .selectFrom('documents')
    .selectAll()
    .where('event_id', '=', eventId ?? 0)
    .where('kind', 'in', kinds)
    .where(STANDS)
    .orderBy('id')
    .execute()
  return rows.map((row) => ({ ...row, bill: billOf(row) }))
}
