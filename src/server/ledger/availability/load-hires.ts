import { sql } from 'kysely'
import type { HireState } from '@shared/api/replica'
import { groupBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { prepare } from '@server/base/db/prepare'

const selectHires = prepare(
  (_, { ids }: { ids: number[] }) => sql<HireState & { article_id: number }>`
    select article_id, subhire_id, suppliers.name as supplier, status, warehouse_id, event_id, start_at, end_at,
      amount, received, returned, received_at,
      (select count(*) from entities where entities.subhire_id = subhires.id and +entities.article_id = subhire_lines.article_id
        and entities.amount > 0 and condition <> 'missing') as labelled
    from subhire_lines cross join subhires cross join suppliers
    where article_id in (${sql.join(ids)}) and is_open = 1 and subhires.id = subhire_id and suppliers.id = supplier_id`,
)

/** By article, its lines on the sub-hires that are not closed, the first due back first. */
export async function loadHires(db: Db, articleIds: number[]): Promise<(articleId: number) => HireState[]> {
  const rows = await inBatches(articleIds, async (ids) => (await selectHires(db, { ids })).rows)
  rows.sort((a, b) => a.end_at - b.end_at || a.subhire_id - b.subhire_id)
  const byArticle = groupBy(rows, (row) => row.article_id)
  return (articleId) => (byArticle.get(articleId) ?? []).map(({ article_id, ...hire }) => hire)
}
