import type { ArticleInput } from '@shared/api/catalog'
import type { Tx } from '@server/base/db/context'
import { requireRecords } from '@server/base/db/records'
import { flag } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'

/** Lines that are booked already keep the accessories that they came with. */
export async function saveAccessories(
  { db }: Tx,
  articleId: number,
  accessories: NonNullable<ArticleInput['accessories']>,
): Promise<void> {
  const ids = accessories.map((accessory) => accessory.article_id)
  await requireRecords(db, 'articles', ids, 'accessories', { archivedToo: true })
  ids.forEach((id, index) => {
    const field = `accessories.${index}.article_id`
    if (id === articleId) throw refuse('catalog:own_accessory', {}, field)
    if (ids.indexOf(id) < index) throw refuse('catalog:accessory_twice', {}, field)
  })
  await db.deleteFrom('article_accessories').where('article_id', '=', articleId).execute()
  const rows = accessories.map(({ article_id, amount, is_optional = false }, position) => ({
    article_id: articleId,
    accessory_id: article_id,
    amount,
    is_optional: flag(is_optional),
    position,
  }))
  if (rows.length > 0) await db.insertInto('article_accessories').values(rows).execute()
}
