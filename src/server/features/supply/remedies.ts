import { sql } from 'kysely'
import type { Remedies } from '@shared/api/supply'
import { indexBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { loadNames } from '@server/base/db/records'
import { loadRepairs } from '@server/features/care/blocked-gear'
import { loadHires } from '@server/ledger/availability/load-hires'

const LAST_SUPPLIER = sql`select subhires.supplier_id from subhires join suppliers on suppliers.id = subhires.supplier_id
  where suppliers.archived_at is null and status <> 'cancelled'`

async function loadLikelySuppliers(
  db: Db,
  articleIds: number[],
): Promise<(articleId: number) => Remedies['supplier']> {
  const rows = await inBatches(articleIds, async (ids) => {
    const query = sql<{ id: number; supplier_id: number | null }>`select id, coalesce(
        (${LAST_SUPPLIER} and subhires.id in (select subhire_id from subhire_lines where article_id = articles.id)
          order by subhires.id desc limit 1),
        (select id from suppliers where suppliers.id = articles.supplier_id and suppliers.archived_at is null),
        (${LAST_SUPPLIER} order by subhires.id desc limit 1)
      ) as supplier_id from articles where id in (${sql.join(ids)})`
    return (await query.execute(db)).rows
  })
  const supplier = await loadNames(
    db,
    'suppliers',
    rows.map((row) => row.supplier_id),
  )
  const byArticle = indexBy(rows, (row) => row.id)
  return (articleId) => supplier(byArticle.get(articleId)?.supplier_id ?? null)
}

/** Suppliers and repairs are looked up only for the `short` articles. */
export async function loadRemedies(
  db: Db,
  articleIds: number[],
  short: number[],
): Promise<(articleId: number, event: { id: number; from: number; to: number }) => Omit<Remedies, 'short'>> {
  const hiresOf = await loadHires(db, articleIds)
  const supplierOf = await loadLikelySuppliers(db, short)
  const repairs = await loadRepairs(db, short)
  return (articleId, { id, from, to }) => ({
    supplier: supplierOf(articleId),
    repairs: repairs.get(articleId) ?? [],
    hired: hiresOf(articleId)
      .filter((hire) => hire.event_id === id || (!hire.event_id && hire.start_at < to && hire.end_at > from))
      .map(({ subhire_id, supplier, status, amount, received }) => {
        return {
          subhire_id,
          supplier,
          status,
          amount: status === 'received' ? received : Math.max(amount, received),
        }
      }),
  })
}
