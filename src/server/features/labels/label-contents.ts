import type { LabelContent } from '@shared/api/label-design'
import type { LabelOrder } from '@shared/api/labels'
import { indexBy } from '@shared/iterables'
import { placeKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { refuse } from '@server/base/errors'
import { fullName } from '@server/features/accounts/users/identity'

interface Found {
  id: number
  code: string | null
  name: string
  detail: string | null
}

const contentOf = ({ code, name, detail }: Found): LabelContent => ({
  code: code ?? '',
  name,
  detail: detail ?? '',
})

/** Labels come out in the order in which they were asked for. */
async function lookUp(
  field: string,
  ids: number[] = [],
  load: (ids: number[]) => Promise<Found[]>,
): Promise<LabelContent[]> {
  const found = indexBy(await inBatches(ids, load), (row) => row.id)
  return ids.map((id) => {
    const row = found.get(id)
    if (!row) throw refuse('fields:unknown_record', { id }, field)
    if (!row.code) throw refuse('labels:uncoded_piece', { name: row.name }, field)
    return contentOf(row)
  })
}

/** What the labels of existing things say. */
export async function labelContents(db: Db, order: LabelOrder): Promise<LabelContent[]> {
  const pieces = db
    .selectFrom('entities')
    .innerJoin('articles', 'articles.id', 'entities.article_id')
    .select(['entities.id', 'entities.code', 'articles.name', 'serial_number as detail'])

  const articles = await lookUp('article_ids', order.article_ids, (ids) =>
    db
      .selectFrom('articles')
      .leftJoin('article_groups', 'article_groups.id', 'articles.article_group_id')
      .select(['articles.id', 'code', 'articles.name', 'article_groups.name as detail'])
      .where('articles.id', 'in', ids)
      .execute(),
  )
  const piecesOfArticles = await inBatches(order.pieces_of_article_ids ?? [], (ids) =>
    pieces
      .where('article_id', 'in', ids)
      .where('entities.code', 'is not', null)
      .where('amount', '>', 0)
      .orderBy('articles.search')
      .orderBy('entities.id')
      .execute(),
  )
  const singlePieces = await lookUp('entity_ids', order.entity_ids, (ids) =>
    pieces.where('entities.id', 'in', ids).execute(),
  )
  const containers = await lookUp('container_ids', order.container_ids, async (ids) => {
    const rows = await db
      .selectFrom('places')
      .innerJoin('containers', 'containers.id', 'places.ref_id')
      .innerJoin('container_types', 'container_types.id', 'containers.container_type_id')
      .select(['containers.id', 'code', 'containers.name', 'container_types.name as type'])
      .where(
        'places.key',
        'in',
        ids.map((id) => placeKey('Container', id)),
      )
      .execute()
    return rows.map(({ name, type, ...row }) => ({ ...row, name: name || type, detail: name && type }))
  })
  const people = await lookUp('user_ids', order.user_ids, async (ids) => {
    const rows = await db
      .selectFrom('places')
      .innerJoin('users', 'users.id', 'places.ref_id')
      .select(['id', 'code', 'firstname', 'lastname'])
      .where(
        'key',
        'in',
        ids.map((id) => placeKey('User', id)),
      )
      .execute()
    return rows.map((row) => ({ ...row, name: fullName(row), detail: null }))
  })
  return [
    ...articles,
    ...piecesOfArticles.map(contentOf),
    ...singlePieces,
    ...containers,
    ...people,
    ...(order.texts ?? []),
  ]
}
