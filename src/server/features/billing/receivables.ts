import { sql } from 'kysely'
import type { MoneyOverview, Receivable, ReceivableQuery, Unbilled } from '@shared/api/billing'
import type { ListQuery, Page } from '@shared/api/fields'
import { dayAfter, startOfDay } from '@shared/care/days'
import { distinct } from '@shared/iterables'
import type { Reader } from '@server/base/db/context'
import { listPage } from '@server/base/db/lists'
import { loadNames } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { readSetting, readTimeZone, readToday } from '@server/base/settings/read-settings'
import { LISTED, presentDocuments } from '@server/features/documents/present-documents'
import { readRules } from '@server/ledger/money/rules'
import { findFoundLater } from './claims'
import { IS_OPEN, STANDS } from './stored/standing'

const SHOWN = { page: 1, per_page: 5 }
const LAPSING_DAYS = 5
/** Gear that turns up later than this many claims is no longer pointed to. */
const CLAIMS_WATCHED = 100

export async function listReceivables(reader: Reader, query: ReceivableQuery): Promise<Page<Receivable>> {
  const { db } = reader
  const today = await readToday(reader)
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
    await readSetting(db, 'billing.since', await readToday(reader)),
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
  const today = await readToday(reader)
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
