import type { ArticleRef } from '@shared/api/catalog'
import { distinct } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import { isCrew, SYSTEM, type Actor } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'

export async function loadArticleRefs(
  db: Db,
  ids: Iterable<number | null>,
  actor: Actor = SYSTEM,
): Promise<Map<number, ArticleRef>> {
  const rows = await inBatches(distinct(ids), (batch) =>
    db
      .selectFrom('articles')
      .select(['id', 'name', 'code', 'icon', 'weight', 'sellable'])
      .where('id', 'in', batch)
      .execute(),
  )
  return new Map(
    rows.map((row) => [
      row.id,
      { ...row, code: isCrew(actor) ? row.code : null, sellable: row.sellable === 1 },
    ]),
  )
}
