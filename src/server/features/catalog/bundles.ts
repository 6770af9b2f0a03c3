import { loadBundleRates, loadPriceShower } from '@server/ledger/money/prices'
import type { Collection, CollectionInput } from '@shared/api/catalog'
import type { ListQuery, Page } from '@shared/api/fields'
import { byArticle } from '@shared/care/case-report'
import { groupBy, mustGet } from '@shared/iterables'
import { recordKey } from '@shared/search-key'
import type { Reader, Tx } from '@server/base/db/context'
import { BY_NAME, isArchived, listPage } from '@server/base/db/lists'
import {
  archivedAt,
  findForUpdate,
  insertRecord,
  requireRecords,
  updateRecord,
  type Row,
  type Update,
} from '@server/base/db/records'
import { flag } from '@server/base/db/tables/columns'
import { notFound, refuse } from '@server/base/errors'
import { requireUpload } from '@server/base/uploads/uploads'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { isCollectionVisible } from '@server/ledger/catalog/visibility'

async function presentCollections(reader: Reader, rows: Row<'collections'>[]): Promise<Collection[]> {
  const { db, actor } = reader
  if (rows.length === 0) return []
  const parts = await db
    .selectFrom('collection_articles')
    .selectAll()
    .where(
      'collection_id',
      'in',
      rows.map((row) => row.id),
    )
    .orderBy('article_id')
    .execute()
  const articles = await loadArticleRefs(
    db,
    parts.map((part) => part.article_id),
    actor,
  )
  const partsOf = groupBy(parts, (part) => part.collection_id)
  const show = await loadPriceShower(reader)
  const rateOf = await loadBundleRates(db, show ? partsOf.keys() : [])
  return rows.map(({ search, archived_at, day_rate_cents, ...row }) => ({
    ...row,
    ...(actor.seesMoney && { day_rate_cents }),
    price: show?.(rateOf(row.id)),
    hidden: row.hidden === 1,
    archived: archived_at !== null,
    articles: (partsOf.get(row.id) ?? []).map(({ article_id, amount }) => ({
      article_id,
      amount,
      article: mustGet(articles, article_id),
    })),
  }))
}

export function listCollections(
  reader: Reader,
  query: ListQuery & { archived?: boolean; article_id?: number },
): Promise<Page<Collection>> {
  const holding = reader.db
    .selectFrom('collection_articles')
    .select('collection_id')
    .where('article_id', '=', query.article_id ?? 0)
  const rows = reader.db
    .selectFrom('collections')
    .selectAll()
    .where(isArchived('collections', query.archived))
    .where(isCollectionVisible(reader.actor))
    .$if(Boolean(query.article_id), (bundles) => bundles.where('id', 'in', holding))
  return listPage(rows, query, BY_NAME, (page) => presentCollections(reader, page))
}

export async function getCollection(reader: Reader, id: number): Promise<Collection> {
  const rows = await reader.db
    .selectFrom('collections')
    .selectAll()
    .where('id', '=', id)
    .where(isCollectionVisible(reader.actor))
    .execute()
  const [collection] = await presentCollections(reader, rows)
  if (!collection) throw notFound()
  return collection
}

async function saveParts(
  { db }: Tx,
  collection_id: number,
  articles: CollectionInput['articles'],
): Promise<void> {
  const ids = articles.map((part) => part.article_id)
  await requireRecords(db, 'articles', ids, 'articles', { archivedToo: true })
  const archived = db.selectFrom('articles').select(['id', 'name']).where('archived_at', 'is not', null)
  const gone = await archived.where('id', 'in', ids).executeTakeFirst()
  if (gone) throw refuse('catalog:part_archived', gone, `articles.${ids.indexOf(gone.id)}.article_id`)
  const parts = byArticle(articles).map((part) => ({ collection_id, ...part }))
  await db.deleteFrom('collection_articles').where('collection_id', '=', collection_id).execute()
  await db.insertInto('collection_articles').values(parts).execute()
}

export async function createCollection(
  tx: Tx,
  { articles, hidden, ...fields }: CollectionInput,
): Promise<number> {
  await requireUpload(tx.db, fields.icon, 'icon')
  const values = { ...fields, hidden: flag(hidden), search: recordKey(fields.name) }
  const id = await insertRecord(tx, 'collections', values)
  await saveParts(tx, id, articles)
  tx.touch('catalog')
  return id
}

export async function updateCollection(tx: Tx, id: number, update: Update<CollectionInput>): Promise<number> {
  const { articles, hidden, version, archived, ...fields } = update
  const row = await findForUpdate(tx.db, 'collections', id, version)
  await requireUpload(tx.db, fields.icon, 'icon')
  if (articles) await saveParts(tx, id, articles)
  const derived = {
    hidden: flag(hidden),
    search: recordKey(fields.name ?? row.name),
    archived_at: archivedAt(tx, archived),
  }
  await updateRecord(tx, 'collections', id, { ...fields, ...derived })
  tx.touch('catalog')
  return id
}
