import { sql } from 'kysely'
import type { HistoryEntry } from '@shared/api/events'
import type { ListQuery, Page } from '@shared/api/fields'
import { isCrew, type Reader, type Tx } from '@server/base/db/context'
import { listPage, type ListRules } from '@server/base/db/lists'
import { loadNames, type Row } from '@server/base/db/records'
import { loadSenders, senderColumns } from '@server/base/db/senders'
import { iso } from '@server/base/db/tables/columns'
import { isDocumentVisible } from '@server/ledger/documents/visibility'
import { findEvent } from './find-event'

/** The kinds of entry that a customer never sees. */
export const INTERNAL_KINDS = ['internal', 'assignment', 'changes_seen']

export async function recordHistory(
  tx: Tx,
  event_id: number,
  kind: string,
  detail: object = {},
  document_id?: number,
): Promise<void> {
  await tx.db
    .insertInto('event_history')
    .values({
      event_id,
      kind,
      detail: JSON.stringify(detail),
      document_id,
      user_id: tx.actor.userId,
      ...senderColumns(tx.actor),
      created_at: tx.now,
    })
    .execute()
  tx.touch('events', event_id)
}

/** An entry about a document, in its event's history if it has one. */
export async function recordDocumentHistory(
  tx: Tx,
  { id, event_id, kind: document_kind, number }: Row<'documents'>,
  kind: string,
  detail: object = {},
): Promise<void> {
  const isKnown = event_id && (await loadNames(tx.db, 'events', [event_id]))(event_id)
  if (isKnown) await recordHistory(tx, event_id, kind, { document_kind, number, ...detail }, id)
}

/** An event may have been another customer's before, and where it leaves from is the firm's affair. */
export const CREW_FIELDS = ['customer_id', 'warehouse_id', 'to_warehouse_id']

function withoutCustomers(detail: { values?: { field: string }[] }): Record<string, unknown> {
  return { ...detail, values: detail.values?.filter(({ field }) => !CREW_FIELDS.includes(field)) }
}

export async function listHistory(
  reader: Reader,
  eventId: number,
  query: ListQuery,
): Promise<Page<HistoryEntry>> {
  await findEvent(reader, eventId)
  const rows = reader.db
    .selectFrom('event_history')
    .selectAll()
    .where('event_id', '=', eventId)
    .where(
      sql<boolean>`(document_id is null or exists (select 1 from documents
      where documents.id = document_id and ${isDocumentVisible(reader.actor)}))`,
    )
    .$if(!isCrew(reader.actor), (all) => all.where('kind', 'not in', INTERNAL_KINDS))
  const rules: ListRules<HistoryEntry> = {
    sorts: { id: 'id' },
    defaultSort: '-id',
    textsOf: ({ kind, detail, user }) => [kind, JSON.stringify(Object.values(detail)), user?.name],
  }
  return listPage(rows, query, rules, async (page) => {
    const user = await loadNames(
      reader.db,
      'users',
      page.map((row) => row.user_id),
    )
    const sender = await loadSenders(reader.db, page)
    return page.map((row) => {
      const isOwn = row.user_id === reader.actor.userId && !row.via_user_id && !row.api_key_id
      const isNamed = isCrew(reader.actor) || isOwn
      return {
        id: row.id,
        kind: row.kind,
        detail: isCrew(reader.actor) ? JSON.parse(row.detail) : withoutCustomers(JSON.parse(row.detail)),
        ...(isNamed
          ? { user: user(row.user_id), ...sender(row) }
          : { user: null, via_user: null, api_key: null }),
        created_at: iso(row.created_at),
      }
    })
  })
}
