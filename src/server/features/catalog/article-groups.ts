import { sql } from 'kysely'
import type { ArticleGroup, ArticleGroupInput } from '@shared/api/catalog'
import { indexBy } from '@shared/iterables'
import { recordKey } from '@shared/search-key'
import type { Reader, Tx } from '@server/base/db/context'
import {
  archivedAt,
  findForUpdate,
  findRecord,
  insertRecord,
  updateRecord,
  type Row,
  type Update,
} from '@server/base/db/records'
import { isArticleVisible } from '@server/ledger/catalog/visibility'

export async function presentArticleGroups(
  { db, actor }: Reader,
  rows: Row<'article_groups'>[],
): Promise<ArticleGroup[]> {
  if (rows.length === 0) return []
  const counted = await db
    .selectFrom('articles')
    .select(['article_group_id', sql<number>`count(*)`.as('count')])
    .where(
      'article_group_id',
      'in',
      rows.map((row) => row.id),
    )
    .where('archived_at', 'is', null)
    .where(isArticleVisible(actor))
    .groupBy('article_group_id')
    .execute()
  const counts = indexBy(counted, (row) => row.article_group_id)
  return rows.map(({ search, archived_at, ...row }) => ({
    ...row,
    archived: archived_at !== null,
    article_count: counts.get(row.id)?.count ?? 0,
  }))
}

export async function getArticleGroup(reader: Reader, id: number): Promise<ArticleGroup> {
  return (
    await presentArticleGroups(reader, [await findRecord(reader.db, 'article_groups', id)])
  )[0] as ArticleGroup
}

export async function createArticleGroup(tx: Tx, input: ArticleGroupInput): Promise<number> {
  const values = { ...input, search: recordKey(input.name) }
  const id = await insertRecord(tx, 'article_groups', values)
  tx.touch('catalog')
  return id
}

export async function updateArticleGroup(
  tx: Tx,
  id: number,
  { version, archived, ...fields }: Update<ArticleGroupInput>,
): Promise<number> {
  const row = await findForUpdate(tx.db, 'article_groups', id, version)
  const search = recordKey(fields.name ?? row.name)
  await updateRecord(tx, 'article_groups', id, { ...fields, search, archived_at: archivedAt(tx, archived) })
  tx.touch('catalog')
  return id
}
