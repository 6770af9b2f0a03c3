import { sql } from 'kysely'
import type { Article } from '@shared/api/catalog'
import { indexBy } from '@shared/iterables'
import type { Db } from '@server/base/db/driver'
import { loadStockByWarehouse } from '@server/ledger/availability/load-local-supplies'
import { OWED } from '@server/ledger/stock/hired-from'

type Stock = NonNullable<Article['stock']>
type Counts = Omit<Stock, 'hired' | 'warehouses'>
const NO_COUNTS: Counts = { total: 0, coded: 0, in_warehouses: 0, on_events: 0, with_people: 0, blocked: 0 }

export async function loadStock(db: Db, ids: number[]): Promise<(articleId: number) => Stock> {
  const { rows } = await sql<Counts & { article_id: number }>`
    select article_id, sum(amount) as total, count(entities.code) as coded,
      sum(case when holder like 'Warehouse:%' and condition <> 'missing' then amount else 0 end) as in_warehouses,
      sum(case when holder like 'Event:%' then amount else 0 end) as on_events,
      sum(case when holder like 'User:%' then amount else 0 end) as with_people,
      sum(case when condition <> 'ok' then amount else 0 end) as blocked
    from entities join places on places.key = entities.place
    where article_id in (${sql.join(ids)}) group by article_id`.execute(db)
  const counts = new Map(rows.map(({ article_id, ...stock }) => [article_id, stock]))
  const owed = await db
    .selectFrom('articles')
    .select(['id', OWED.as('hired')])
    .where('id', 'in', ids)
    .execute()
  const owedOf = indexBy(owed, (row) => row.id)
  const warehousesOf = await loadStockByWarehouse(db, ids)

  return (id) => {
    const [own, hired] = [counts.get(id) ?? NO_COUNTS, owedOf.get(id)?.hired ?? 0]
    return { ...own, total: own.total - hired, hired, warehouses: warehousesOf(id) }
  }
}
