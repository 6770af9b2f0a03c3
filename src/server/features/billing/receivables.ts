import { sql } from 'kysely'
import { INVOICE_KINDS, PAYABLE_KINDS } from '@shared/documents'
import type { MoneyOverview, Receivable, ReceivableQuery, Unbilled } from '@shared/api/billing'
import type { ListQuery, Page } from '@shared/api/fields'
import { dayAfter, dayOf, startOfDay } from '@shared/care/days'
import { distinct, sum } from '@shared/iterables'
import type { Reader, Tx } from '@server/base/db/context'
import { listPage } from '@server/base/db/lists'
import { loadNames, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'
import { readSetting, readTimeZone } from '@server/base/settings/read-settings'
import { translate } from '@server/base/translate'
import { titleOf } from '@server/features/documents/document-files'
import { mailDocument } from '@server/features/documents/mail-document'
import { LISTED, presentDocuments } from '@server/features/documents/present-documents'
import type { Content } from '@server/ledger/documents/store-document'
import { recordDocumentHistory } from '@server/ledger/events/history'
import { readRules } from '@server/ledger/money/rules'
import { findFoundLater } from './claims'
import { billWording } from './print/bill-wording'
import type { Bill } from './stored/bill'
import { IS_CANCELLED, STANDS } from './stored/standing'

const SHOWN = { page: 1, per_page: 5 }
const LAPSING_DAYS = 5
/** Gear that turns up later than this many claims is no longer pointed to. */
const CLAIMS_WATCHED = 100

/** A cancellation is open only if money has flowed for what it cancels. */
const IS_OPEN = sql<boolean>`(kind in (${sql.join(PAYABLE_KINDS)}) and paid_on is null and net_cents + tax_cents <> 0
  and not ${IS_CANCELLED} and (subject_id is null
    or exists (select 1 from documents as cancelled where cancelled.id = documents.subject_id and cancelled.paid_on is not null)))`

const todayFor = async ({ db, now }: Reader): Promise<string> => dayOf(now, await readTimeZone(db))

export async function listReceivables(reader: Reader, query: ReceivableQuery): Promise<Page<Receivable>> {
  const { db } = reader
  const today = await todayFor(reader)
  const rows = db
    .selectFrom('documents')
    .select(LISTED)
    .where(IS_OPEN)
    .$if(Boolean(query.overdue), (open) => open.where('due_on', '<', today))
  const sorts = {
    id: 'id',
    due_on: sql`coalesce(due_on, '')`,
    gross: sql`net_cents + tax_cents`,
    recipient: 'recipient',
  }
  return listPage(rows, query, { search: ['search'], sorts, defaultSort: 'due_on' }, async (page) => {
    const listed: Receivable[] = []
    for (const document of await presentDocuments(reader, page)) {
      const found = document.kind === 'claim' ? await findFoundLater(db, document.event_id ?? 0) : []
      const is_overdue = (document.money?.due_on ?? today) < today
      listed.push({ ...document, is_overdue, found: found.filter((it) => it.document_id === document.id) })
    }
    return listed
  })
}

export async function listUnbilled(reader: Reader, query: ListQuery): Promise<Page<Unbilled>> {
  const { db } = reader
  const since = startOfDay(
    await readSetting(db, 'billing.since', await todayFor(reader)),
    await readTimeZone(db),
  )
  const rows = db
    .selectFrom('events')
    .select(['id', 'name', 'customer_id', 'end_at'])
    .where('status', '=', 'closed')
    .where('to_warehouse_id', 'is', null)
    .where('window_end', '>=', since)
    .where(
      sql<boolean>`not exists (select 1 from event_terms where event_id = events.id and needs_no_invoice = 1)
        and not exists (select 1 from documents where event_id = events.id and kind = 'invoice' and ${STANDS})`,
    )
  const rules = {
    search: ['search'],
    sorts: { id: 'id', name: 'search', end_at: 'end_at' },
    defaultSort: 'end_at',
  }
  return listPage(rows, query, rules, async (page) => {
    const customer = await loadNames(
      db,
      'customers',
      page.map((row) => row.customer_id),
    )
    return page.map(({ id, name, customer_id, end_at }) => ({
      id,
      name,
      customer: customer(customer_id),
      end_at: iso(end_at),
    }))
  })
}

export async function getMoneyOverview(reader: Reader): Promise<MoneyOverview> {
  const { db } = reader
  const today = await todayFor(reader)
  const quotes = db
    .selectFrom('documents')
    .select(LISTED)
    .where('kind', '=', 'quote')
    .where('due_on', '>=', today)
    .where('due_on', '<=', dayAfter(today, { days: LAPSING_DAYS }))
    .where(
      sql<boolean>`superseded_at is null and accepted_at is null
        and exists (select 1 from events where id = documents.event_id and status in ('draft', 'requested'))`,
    )
  const claims = await db
    .selectFrom('documents')
    .select('event_id')
    .where('kind', '=', 'claim')
    .orderBy('id', 'desc')
    .limit(CLAIMS_WATCHED)
    .execute()
  const found = []
  for (const id of distinct(claims.map((claim) => claim.event_id)))
    found.push(...(await findFoundLater(db, id)))
  const byDue = { sorts: { id: 'id', due_on: 'due_on' }, defaultSort: 'due_on' }
  return {
    currency: (await readRules(db)).currency,
    lapsing: await listPage(quotes, SHOWN, byDue, (page) => presentDocuments(reader, page)),
    overdue: await listReceivables(reader, { ...SHOWN, overdue: true }),
    unbilled: await listUnbilled(reader, SHOWN),
    found,
  }
}

export async function notePayment(tx: Tx, document: Row<'documents'>, paid_on: string | null): Promise<void> {
  if (!PAYABLE_KINDS.includes(document.kind)) throw refuse('billing:not_payable')
  if (paid_on && paid_on > (await todayFor(tx))) throw refuse('billing:paid_in_future', {}, 'paid_on')
  if (paid_on === document.paid_on) return
  await tx.db.updateTable('documents').set({ paid_on, is_filed: 0 }).where('id', '=', document.id).execute()
  await recordDocumentHistory(tx, document, paid_on ? 'document_paid' : 'document_unpaid')
  tx.touch('documents')
}

/** It asks for what is left after the event's open corrections. Returns to whom it goes. */
export async function remind(tx: Tx, document: Row<'documents'>): Promise<string[]> {
  const { id, kind, event_id } = document
  const open = await tx.db
    .selectFrom('documents')
    .select(['id', sql<number>`net_cents + tax_cents`.as('gross')])
    .where('event_id', '=', event_id ?? 0)
    .where('kind', 'in', kind === 'claim' ? [kind] : INVOICE_KINDS)
    .where(IS_OPEN)
    .execute()
  const cents = sum(open, (it) => (it.id === id || it.gross < 0 ? it.gross : 0))
  if (cents <= 0 || !open.some((it) => it.id === id)) throw refuse('billing:nothing_open')
  if (kind === 'claim' && (await findFoundLater(tx.db, event_id ?? 0)).length > 0)
    throw refuse('billing:found_since')

  const { data: bill, language, timeZone } = JSON.parse(document.content) as Content<Bill>
  const { money, day } = billWording(language, timeZone, bill.currency)
  const params = {
    document: titleOf(document),
    amount: money(cents),
    due: day(bill.dueOn ?? bill.issuedOn),
    iban: bill.seller.iban,
  }
  const text = [
    translate(language, 'events:mail.greeting'),
    translate(language, 'billing:reminder.text', params),
  ].join('\n\n')
  const to = await mailDocument(
    tx,
    document,
    { text },
    translate(language, 'billing:reminder.subject', params),
  )
  await tx.db.updateTable('documents').set({ reminded_at: tx.now }).where('id', '=', id).execute()
  return to
}
