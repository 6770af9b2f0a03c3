import { distinct, groupBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import { SYSTEM, type Actor } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { isArticleVisible } from './visibility'

export interface Accessory {
  article_id: number
  name: string
  code: string
  /** Per piece. */
  amount: number
  is_optional: boolean
}

/** Each article's accessories, without archived ones and those that the actor may not see. */
export async function loadAccessories(
  db: Db,
  articleIds: Iterable<number | null | undefined>,
  actor: Actor = SYSTEM,
): Promise<(articleId: number | null) => Accessory[]> {
  const rows = await inBatches(distinct(articleIds), (ids) =>
    db
      .selectFrom('article_accessories')
      .innerJoin('articles', 'articles.id', 'accessory_id')
      .select(['article_id as owner', 'accessory_id as article_id', 'name', 'code', 'amount', 'is_optional'])
      .where('article_accessories.article_id', 'in', ids)
      .where('archived_at', 'is', null)
      .where(isArticleVisible(actor))
      .orderBy('position')
      .execute(),
  )
  const byOwner = groupBy(rows, (row) => row.owner)
  return (articleId) =>
    (byOwner.get(articleId ?? 0) ?? []).map(({ owner, ...row }) => ({
      ...row,
      is_optional: row.is_optional === 1,
    }))
}
