import { sql } from 'kysely'
import { PAYABLE_KINDS, type DocumentKind } from '@shared/documents'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { storedContent } from '@server/ledger/documents/content'
import type { Bill } from './bill'

/** It follows from the cancelling document, which a restore brings back even where the backup knows nothing of it. */
const IS_CANCELLED = sql<boolean>`exists (select 1 from documents as later
  where later.subject_id = documents.id and later.kind in ('invoice', 'credit_note', 'claim'))`
export const STANDS = sql<boolean>`(documents.subject_id is null and not ${IS_CANCELLED})`

/** A cancellation is open only if money has flowed for what it cancels. */
export const IS_OPEN = sql<boolean>`(kind in (${sql.join(PAYABLE_KINDS)}) and paid_on is null and net_cents + tax_cents <> 0
  and not ${IS_CANCELLED} and (subject_id is null
    or exists (select 1 from documents as cancelled where cancelled.id = documents.subject_id and cancelled.paid_on is not null)))`

export type BillRow = Row<'documents'> & { bill: Bill }

export const billOf = (document: Pick<Row<'documents'>, 'content'>): Bill =>
  storedContent<Bill>(document).data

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
