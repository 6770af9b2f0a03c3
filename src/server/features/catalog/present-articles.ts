import { loadPrices, loadPriceShower, unitOf } from '@server/ledger/money/prices'
import { sql } from 'kysely'
import type { Article, ArticleQuery } from '@shared/api/catalog'
import type { Page } from '@shared/api/fields'
import { groupBy } from '@shared/iterables'
import { isCrew, type Reader } from '@server/base/db/context'
import { countUnarchived } from '@server/base/db/count-rows'
import { byCode, isArchived, listPage, matchesWords } from '@server/base/db/lists'
import { loadNames, type Row } from '@server/base/db/records'
import { notFound } from '@server/base/errors'
import { loadAccessories } from '@server/ledger/catalog/accessories'
import { isArticleVisible, isOfferedTo } from '@server/ledger/catalog/visibility'
import { OWED } from '@server/ledger/stock/hired-from'
import { hasSerial } from '@server/ledger/stock/matches-gear'
import { loadStock } from './article-stock'

const IDS_PER_PAGE = 2_000

async function presentArticles(reader: Reader, rows: Row<'articles'>[]): Promise<Article[]> {
  const { db, actor } = reader
  if (rows.length === 0) return []
  const ids = rows.map((row) => row.id)
  const byArticle = (row: { article_id: number }): number => row.article_id
  const group = await loadNames(
    db,
    'article_groups',
    rows.map((row) => row.article_group_id),
  )
  const tags = groupBy(
    await db.selectFrom('article_tags').selectAll().where('article_id', 'in', ids).orderBy('tag').execute(),
    byArticle,
  )
  const accessoriesOf = await loadAccessories(db, ids, actor)
  const show = await loadPriceShower(reader)
  const pricesOf = await loadPrices(db, actor.seesMoney || show ? ids : [])
  const articles = rows.map(({ search, archived_at, ...row }) => ({
    ...row,
    ...(actor.seesMoney && pricesOf(row.id)),
    price: show?.(unitOf(pricesOf(row.id), row.sellable === 1)),
    hidden: row.hidden === 1,
    sellable: row.sellable === 1,
    archived: archived_at !== null,
    accessories: accessoriesOf(row.id).map(({ code, ...accessory }) => accessory),
    article_group: group(row.article_group_id),
    tags: tags.get(row.id)?.map(({ tag }) => tag) ?? [],
  }))
  if (!isCrew(actor)) {
    const withheld = {
      code: null,
      ean: null,
      stock: null,
      supplier_id: null,
      minimums: [],
      customer_ids: [],
      preferred_shelf_ids: [],
      default_container_ids: [],
    }
    return articles.map((article) => ({ ...article, ...withheld }))
  }

  const customers = groupBy(
    await db.selectFrom('article_customers').selectAll().where('article_id', 'in', ids).execute(),
    byArticle,
  )
  const minimums = groupBy(
    await db
      .selectFrom('article_minimums')
      .selectAll()
      .where('article_id', 'in', ids)
      .orderBy('warehouse_id')
      .execute(),
    byArticle,
  )
  const stockOf = await loadStock(db, ids)
  return articles.map((article) => ({
    ...article,
    stock: stockOf(article.id),
    minimums: minimums.get(article.id)?.map(({ warehouse_id, amount }) => ({ warehouse_id, amount })) ?? [],
    customer_ids: customers.get(article.id)?.map((row) => row.customer_id) ?? [],
    preferred_shelf_ids: JSON.parse(article.preferred_shelf_ids),
    default_container_ids: JSON.parse(article.default_container_ids),
  }))
}

export async function getArticle(reader: Reader, id: number): Promise<Article> {
  const rows = await reader.db
    .selectFrom('articles')
    .selectAll()
    .where('id', '=', id)
    .where(isArticleVisible(reader.actor))
    .execute()
  const [article] = await presentArticles(reader, rows)
  if (!article) throw notFound()
  return article
}

function pageArticles<Item>(
  { db, actor }: Reader,
  query: ArticleQuery,
  present: (rows: Row<'articles'>[]) => Item[] | Promise<Item[]>,
): Promise<Page<Item>> {
  let rows = db.selectFrom('articles').selectAll().where(isArticleVisible(actor))
  rows = query.ids ? rows.where('id', 'in', query.ids) : rows.where(isArchived('articles', query.archived))
  if (query.article_group_id) rows = rows.where('article_group_id', '=', query.article_group_id)
  if (query.tag)
    rows = rows.where(
      'id',
      'in',
      db.selectFrom('article_tags').select('article_id').where('tag', '=', query.tag),
    )
  if (query.customer_id && isCrew(actor)) rows = rows.where(isOfferedTo(query.customer_id))
  if (query.q) {
    const named = matchesWords(['search'], query.q)
    const bySerial = db.selectFrom('entities').select('article_id').where(hasSerial(query.q))
    rows = rows.where((eb) => (isCrew(actor) ? eb.or([named, eb('id', 'in', bySerial)]) : named))
  }
  const sorts = {
    id: 'id',
    name: 'search',
    weight: sql`coalesce(weight, 0)`,
    article_group: sql`coalesce((select search from article_groups where article_groups.id = article_group_id), '')`,
    ...(isCrew(actor) && {
      code: byCode('code'),
      stock: sql`(select coalesce(sum(amount), 0) from entities where article_id = articles.id) - ${OWED}`,
    }),
  }
  const countAll = isCrew(actor) ? () => countUnarchived(db, 'articles') : undefined
  return listPage(rows, query, { sorts, defaultSort: 'name', countAll }, present)
}

export function listArticles(reader: Reader, query: ArticleQuery): Promise<Page<Article>> {
  return pageArticles(reader, query, (rows) => presentArticles(reader, rows))
}

/** All of them, in the list's order. */
export async function listArticleIds(
  reader: Reader,
  filters: Omit<ArticleQuery, 'page' | 'per_page'>,
): Promise<number[]> {
  const ids: number[] = []
  for (let page = 1; ids.length === (page - 1) * IDS_PER_PAGE; page++) {
    const query = { ...filters, page, per_page: IDS_PER_PAGE }
    ids.push(...(await pageArticles(reader, query, (rows) => rows.map(({ id }) => id))).data)
  }
  return ids
}

export async function listTags({ db, actor }: Reader): Promise<string[]> {
  const rows = await db
    .selectFrom('article_tags')
    .innerJoin('articles', 'articles.id', 'article_tags.article_id')
    .select('tag')
    .distinct()
    .where('archived_at', 'is', null)
    .where(isArticleVisible(actor))
    .execute()
  return rows.map((row) => row.tag).sort((a, b) => a.localeCompare(b, 'de', { numeric: true }))
}
