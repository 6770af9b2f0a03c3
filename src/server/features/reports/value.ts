// What the firm's own gear is worth, at replacement value. Hired and missing pieces do not count.
import { sql } from 'kysely'
import { groupBy, sum } from '@shared/iterables'
import { placeId, placeType, type PlaceKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { loadNames } from '@server/base/db/records'
import { largestFirst, type Question, type Table } from './table'

interface Held {
  article_id: number
  holder: PlaceKey
  amount: number
  value: number | null
}

const VALUE_COLUMNS = { value: 'cents', pieces: 'count', unvalued: 'count' } as const

/** Uncoded hired pieces are like ours, so they are taken to be on events first. */
async function readHeld(db: Db): Promise<Held[]> {
  const { rows } = await sql<Held>`
    select entities.article_id, holder, sum(amount) as amount, replacement_cents as value
    from entities join places on places.key = entities.place left join article_prices on article_prices.article_id = entities.article_id
    where condition <> 'missing' and subhire_id is null
    group by entities.article_id, holder, replacement_cents order by holder`.execute(db)
  const owed = await sql<{ article_id: number; uncoded: number }>`
    select article_id, sum(received - returned) - (select count(*) from entities
      where entities.article_id = subhire_lines.article_id and entities.subhire_id is not null and amount > 0) as uncoded
    from subhire_lines where is_open = 1 group by article_id`.execute(db)
  const hired = new Map(owed.rows.map(({ article_id, uncoded }) => [article_id, uncoded]))
  return rows.map((row) => {
    const share = Math.max(0, Math.min(row.amount, hired.get(row.article_id) ?? 0))
    hired.set(row.article_id, (hired.get(row.article_id) ?? 0) - share)
    return { ...row, amount: row.amount - share }
  })
}

export async function readOwnStock(
  db: Db,
): Promise<{ id: number; name: string; sellable: number; purchase_cents: number | null; owned: number }[]> {
  const heldOf = groupBy(await readHeld(db), (held) => held.article_id)
  const articles = await db
    .selectFrom('articles')
    .leftJoin('article_prices', 'article_prices.article_id', 'articles.id')
    .select(['id', 'name', 'sellable', 'purchase_cents'])
    .where('archived_at', 'is', null)
    .orderBy('search')
    .execute()
  return articles.map((article) => ({
    ...article,
    owned: sum(heldOf.get(article.id) ?? [], (held) => held.amount),
  }))
}

const figuresOf = (held: Pick<Held, 'amount' | 'value'>[]): number[] => [
  sum(held, ({ amount, value }) => amount * (value ?? 0)),
  sum(held, ({ amount }) => amount),
  sum(held, ({ amount, value }) => (value === null ? amount : 0)),
]

export async function valueByWarehouse({ db, t }: Question): Promise<Table> {
  const places = groupBy(await readHeld(db), ({ holder }) =>
    placeType(holder) === 'Warehouse' ? placeId(holder) : placeType(holder),
  )
  const named = await loadNames(
    db,
    'warehouses',
    [...places.keys()].filter((key) => typeof key === 'number'),
  )
  const rows = [...places].map(([key, held]) => [
    typeof key === 'number' ? (named(key)?.name ?? '') : t(`with.${key}`),
    ...figuresOf(held),
  ])
  return { columns: { warehouse: 'text', ...VALUE_COLUMNS }, rows: largestFirst(rows) }
}

/** All that is booked or on it, hired in or not, since that is what the job's insurance must cover. */
export async function valueByEvent({ db, start, end }: Question): Promise<Table> {
  const rows = await db
    .selectFrom('events')
    .innerJoin('event_articles', 'event_articles.event_id', 'events.id')
    .leftJoin('article_prices', 'article_prices.article_id', 'event_articles.article_id')
    .select([
      'id',
      'name',
      'replacement_cents as value',
      sql<number>`case when packed > booked then packed else booked end`.as('amount'),
    ])
    .where('status', 'not in', ['draft', 'cancelled'])
    .where('window_start', '<', end)
    .where('window_end', '>', start)
    .execute()
  const events = [...groupBy(rows, ({ id, name }) => `${name} (${id})`)]
  return {
    columns: { event: 'text', ...VALUE_COLUMNS },
    rows: largestFirst(events.map(([name, held]) => [name, ...figuresOf(held)])),
  }
}

/** Replays the ledger up to the period's end. */
export async function stockOnDay({ db, end }: Question): Promise<Table> {
  const { rows } = await sql<{
    name: string
    code: string
    amount: number
    purchase_cents: number | null
    replacement_cents: number | null
  }>`
    select name, code, amount, purchase_cents, replacement_cents from (
      select article_id, sum(amount * (
        case when to_place is not null and to_condition <> 'missing' then 1 else 0 end
        - case when from_place is not null and from_condition <> 'missing' then 1 else 0 end)) as amount
      from moves where article_id is not null and subhire_id is null and happened_at < ${end} group by article_id
    ) as stock join articles on articles.id = stock.article_id left join article_prices on article_prices.article_id = articles.id
    where amount <> 0 order by search`.execute(db)
  const times = (amount: number, cents: number | null): number | null => cents && cents * amount
  return {
    columns: { article: 'text', pieces: 'count', code: 'text', purchase_value: 'cents', value: 'cents' },
    rows: rows.map(({ name, code, amount, ...it }) => [
      name,
      amount,
      code,
      times(amount, it.purchase_cents),
      times(amount, it.replacement_cents),
    ]),
  }
}
