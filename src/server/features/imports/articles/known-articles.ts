import { distinct, groupBy, indexBy } from '@shared/iterables'
import type { Condition, PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { loadPrices, type Prices } from '@server/ledger/money/prices'
import { MOVE_STANDS } from '@server/ledger/stock/trace-moves'
import type { CodeClaims } from '../pipeline/code-claims'
import type { Remark } from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import type { ArticleDraft } from './article-draft'

export interface KnownEntity {
  id: number
  code: string | null
  serial_number: string | null
  place: PlaceKey | null
  holder: PlaceKey | null
  amount: number
  condition: Condition
  inspection_due_at: number | null
  /** The day of its latest inspection. */
  inspected_on: string | null
}

/** An article that a file names and the firm already has. */
export interface KnownArticle extends Row<'articles'> {
  group: string | null
  tags: string[]
  prices: Prices
  entities: KnownEntity[]
  /** The uncoded pieces that each warehouse has ever received, wherever they are now. */
  received: { holder: PlaceKey | null; amount: number }[]
}

/** Finds each draft's article by its code; without one by its EAN, then by its name, and without that by its piece. */
export async function findKnownArticles(
  db: Db,
  drafts: ArticleDraft[],
  codes: CodeClaims,
  problems: Remark[],
): Promise<Map<ArticleDraft, KnownArticle>> {
  const named = drafts.some((draft) => !draft.values.code)
    ? await db.selectFrom('articles').select(['id', 'name', 'ean', 'archived_at']).execute()
    : []
  const byName = groupBy(named, (article) => nameKey(article.name))

  const nameless = drafts.filter(({ values }) => !values.name && !values.code)
  const pieceIds = distinct(nameless.map(({ pieces }) => codes.ownerOf(pieces[0]?.codes[0])?.entity_id))
  const ownerRows = await inBatches(pieceIds, (ids) =>
    db.selectFrom('entities').select(['id', 'article_id']).where('id', 'in', ids).execute(),
  )
  const owners = new Map(ownerRows.map(({ id, article_id }) => [id, article_id]))

  function idOf({
    row,
    plainName,
    pieces,
    values: { code, ean, name = '' },
  }: ArticleDraft): number | null | undefined {
    if (code) return codes.ownerOf(code)?.article_id
    const byEan = codes.ownerOf(ean)?.article_id
    if (byEan) return byEan
    if (!name) return owners.get(codes.ownerOf(pieces[0]?.codes[0])?.entity_id ?? 0)
    const namesakes = (byName.get(nameKey(name)) ?? byName.get(nameKey(plainName ?? '')) ?? []).filter(
      (article) => !ean || !article.ean,
    )
    const current = namesakes.filter((article) => !article.archived_at)
    const [only, another] = current.length > 0 ? current : namesakes.slice(-1)
    if (another)
      problems.push({ key: 'imports:cell.ambiguous_name', row, field: 'name', values: { value: name } })
    return only?.id
  }

  const found = await inBatches(drafts, async (batch) => {
    const ids = batch.map(idOf)
    const articles = await loadArticles(db, distinct(ids))
    return batch.flatMap((draft, index) => {
      const article = articles.get(ids[index] ?? 0)
      return article ? [[draft, article] as const] : []
    })
  })
  const foundIn = new Map<number, number>()
  for (const [{ row, values }, { id, name: value }] of found) {
    if (!values.code && !values.name) continue
    const other = foundIn.get(id)
    if (other) problems.push({ key: 'imports:cell.repeated', row, field: 'name', values: { value, other } })
    foundIn.set(id, row)
  }
  return new Map(found)
}

async function loadArticles(db: Db, ids: number[]): Promise<Map<number, KnownArticle>> {
  if (ids.length === 0) return new Map()
  const byArticle = <Item extends { article_id: number | null }>(items: Item[]): Map<number | null, Item[]> =>
    groupBy(items, (item) => item.article_id)
  const articles = await db
    .selectFrom('articles')
    .leftJoin('article_groups', 'article_groups.id', 'articles.article_group_id')
    .selectAll('articles')
    .select('article_groups.name as group')
    .where('articles.id', 'in', ids)
    .execute()
  const tags = byArticle(
    await db.selectFrom('article_tags').selectAll().where('article_id', 'in', ids).execute(),
  )
  const entities = byArticle(
    await db
      .selectFrom('entities')
      .leftJoin('places', 'places.key', 'entities.place')
      .select(['id', 'article_id', 'entities.code', 'serial_number', 'place', 'holder', 'amount'])
      .select(['condition', 'inspection_due_at', 'inspected_on'])
      .where('article_id', 'in', ids)
      .execute(),
  )
  const receipts = byArticle(
    await db
      .selectFrom('moves')
      .select((eb) => ['article_id', 'to_holder as holder', eb.fn.sum<number>('amount').as('amount')])
      .where('article_id', 'in', ids)
      .where('reason', '=', 'receipt')
      .where('entity_id', 'is', null)
      .where(MOVE_STANDS)
      .groupBy(['article_id', 'to_holder'])
      .execute(),
  )
  const pricesOf = await loadPrices(db, ids)
  return new Map(
    articles.map((article) => [
      article.id,
      {
        ...article,
        prices: pricesOf(article.id),
        tags: tags.get(article.id)?.map((row) => row.tag) ?? [],
        entities: entities.get(article.id) ?? [],
        received: receipts.get(article.id) ?? [],
      },
    ]),
  )
}

/** For each of the file's serial numbers that a piece in the firm has, that piece's article. */
export async function findSerials(
  db: Db,
  drafts: ArticleDraft[],
): Promise<Map<string, { id: number; name: string }>> {
  const serials = distinct(drafts.flatMap(({ pieces }) => pieces.map((piece) => piece.serial)))
  const rows = await inBatches(serials, (batch) =>
    db
      .selectFrom('entities')
      .innerJoin('articles', 'articles.id', 'entities.article_id')
      .select(['serial_number', 'articles.id', 'name'])
      .where('serial_number', 'in', batch)
      .where('place', 'is not', null)
      .execute(),
  )
  return indexBy(rows, (row) => row.serial_number ?? '')
}
