// Revenue is the net of invoices less corrections and cancellations, on the day of issue. Claims are none.
import { INVOICE_KINDS } from '@shared/documents'
import { dayOf } from '@shared/care/days'
import { distinct, groupBy, sum } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import { loadNames, type Row } from '@server/base/db/records'
import { billOf } from '@server/features/billing/stored/standing'
import { largestFirst, type Question, type Table } from './table'

type Invoice = Pick<
  Row<'documents'>,
  'id' | 'event_id' | 'customer_id' | 'recipient' | 'issued_at' | 'net_cents'
>

function readInvoices({ db, start, end }: Question): Promise<Invoice[]> {
  return db
    .selectFrom('documents')
    .select(['id', 'event_id', 'customer_id', 'recipient', 'issued_at', 'net_cents'])
    .where('kind', 'in', INVOICE_KINDS)
    .where('issued_at', '>=', start)
    .where('issued_at', '<', end)
    .orderBy('issued_at')
    .execute()
}

const figuresOf = (invoices: Invoice[]): number[] => [
  sum(invoices, (it) => it.net_cents ?? 0),
  distinct(invoices.map((it) => it.event_id)).length,
]

export async function revenueByMonth(question: Question): Promise<Table> {
  const months = groupBy(await readInvoices(question), ({ issued_at }) =>
    dayOf(issued_at, question.zone).slice(0, 7),
  )
  return {
    columns: { month: 'text', revenue: 'cents', events: 'count' },
    rows: [...months].map(([month, invoices]) => [month, ...figuresOf(invoices)]),
  }
}

export async function revenueByCustomer(question: Question): Promise<Table> {
  const customers = groupBy(await readInvoices(question), (invoice) => invoice.customer_id)
  const named = await loadNames(question.db, 'customers', customers.keys())
  return {
    columns: { customer: 'text', revenue: 'cents', events: 'count' },
    rows: largestFirst(
      [...customers].map(([id, own]) => [named(id)?.name ?? own[0]?.recipient ?? '', ...figuresOf(own)]),
    ),
  }
}

/** Bundles and services go by their names. */
export async function revenueByArticle(question: Question): Promise<Table> {
  const { db } = question
  const articles = await db.selectFrom('articles').select(['id', 'name']).execute()
  const names = new Map<number | string, string>(articles.map(({ id, name }) => [id, name]))
  const totals = new Map<number | string, [cents: number, pieces: number]>()
  await inBatches(await readInvoices(question), async (batch) => {
    const ids = batch.map(({ id }) => id)
    for (const document of await db
      .selectFrom('documents')
      .select('content')
      .where('id', 'in', ids)
      .execute()) {
      for (const { key, article_id, name, net_cents, amount } of billOf(document).items) {
        const [cents, pieces] = totals.get(article_id ?? name) ?? [0, 0]
        totals.set(article_id ?? name, [cents + net_cents, pieces + (key.startsWith('late:') ? 0 : amount)])
      }
    }
  })
  return {
    columns: { article: 'text', revenue: 'cents', pieces: 'count' },
    rows: largestFirst([...totals].map(([key, figures]) => [names.get(key) ?? key, ...figures])),
  }
}
