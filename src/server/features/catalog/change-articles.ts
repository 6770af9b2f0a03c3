import type { ArticlesChange } from '@shared/api/catalog'
import { distinct, groupBy } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import type { Tx } from '@server/base/db/context'
import { requireRecords } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { updateArticle } from './save-article'

/** Returns how many articles that was. */
export async function changeArticles(
  tx: Tx,
  { ids, add_tags = [], remove_tags = [], ...fields }: ArticlesChange,
): Promise<number> {
  await requireRecords(tx.db, 'articles', ids, 'ids', { archivedToo: true })
  const rows = await tx.db.selectFrom('article_tags').selectAll().where('article_id', 'in', ids).execute()
  const tagsOf = groupBy(rows, (row) => row.article_id)
  for (const id of distinct(ids)) {
    const kept = tagsOf.get(id)?.flatMap(({ tag }) => (remove_tags.includes(tag) ? [] : tag)) ?? []
    const tags = distinct([...kept, ...add_tags])
    if (tags.length > LIMITS.tags) throw refuse('catalog:too_many_tags', { max: LIMITS.tags }, 'add_tags')
    await updateArticle(tx, id, { ...fields, tags })
  }
  return distinct(ids).length
}
