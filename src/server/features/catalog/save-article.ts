import { articlePrices } from '@shared/api/money-fields'
import { savePrices } from '@server/ledger/money/prices'
import type { Updateable } from 'kysely'
import type { ArticleInput, ArticleUpdate } from '@shared/api/catalog'
import { distinct, indexBy } from '@shared/iterables'
import { recordKey } from '@shared/search-key'
import type { Tx } from '@server/base/db/context'
import {
  archivedAt,
  findForUpdate,
  insertRecord,
  requireRecords,
  updateRecord,
} from '@server/base/db/records'
import type { Tables } from '@server/base/db/tables'
import { flag, optionalJson } from '@server/base/db/tables/columns'
import { requireUpload } from '@server/base/uploads/uploads'
import { freshCode } from '@server/ledger/codes/fresh-codes'
import { registerCodes, releaseCode } from '@server/ledger/codes/register-codes'
import { followIntervals } from '@server/ledger/stock/inspection-state'
import { saveAccessories } from './save-accessories'

export function articleSearchKey(
  article: { name: string; code: string; ean?: string | null },
  tags: string[],
): string {
  return recordKey(article.name, article.code, article.ean, ...tags)
}

function columnsOf(input: Partial<ArticleInput>): Omit<Updateable<Tables['articles']>, 'code'> {
  const {
    code,
    tags,
    customer_ids,
    minimums,
    accessories,
    day_rate_cents,
    sale_price_cents,
    replacement_cents,
    purchase_cents,
    purchased_on,
    hidden,
    sellable,
    preferred_shelf_ids,
    default_container_ids,
    ...plain
  } = input
  return {
    ...plain,
    hidden: flag(hidden),
    sellable: flag(sellable),
    preferred_shelf_ids: optionalJson(preferred_shelf_ids),
    default_container_ids: optionalJson(default_container_ids),
  }
}

/** Archived ones pass, so that an article that still names one can be saved. */
async function checkReferences({ db }: Tx, input: Partial<ArticleInput>): Promise<void> {
  const options = { archivedToo: true }
  await requireUpload(db, input.icon, 'icon')
  await requireRecords(db, 'article_groups', [input.article_group_id], 'article_group_id', options)
  await requireRecords(db, 'suppliers', [input.supplier_id], 'supplier_id', options)
  await requireRecords(
    db,
    'warehouses',
    input.minimums?.map((row) => row.warehouse_id),
    'minimums',
    options,
  )
  await requireRecords(db, 'customers', input.customer_ids, 'customer_ids', options)
  await requireRecords(db, 'containers', input.preferred_shelf_ids, 'preferred_shelf_ids', options)
  await requireRecords(db, 'containers', input.default_container_ids, 'default_container_ids', options)
}

async function saveLists(
  { db }: Tx,
  article_id: number,
  { tags, customer_ids, minimums }: Partial<ArticleInput>,
): Promise<void> {
  if (tags) await db.deleteFrom('article_tags').where('article_id', '=', article_id).execute()
  if (tags?.length)
    await db
      .insertInto('article_tags')
      .values(distinct(tags).map((tag) => ({ article_id, tag })))
      .execute()
  if (minimums) await db.deleteFrom('article_minimums').where('article_id', '=', article_id).execute()
  if (minimums?.length) {
    const rows = [...indexBy(minimums, (row) => row.warehouse_id).values()].map((row) => ({
      ...row,
      article_id,
    }))
    await db.insertInto('article_minimums').values(rows).execute()
  }
  if (customer_ids) await db.deleteFrom('article_customers').where('article_id', '=', article_id).execute()
  if (customer_ids?.length) {
    await db
      .insertInto('article_customers')
      .values(distinct(customer_ids).map((customer_id) => ({ article_id, customer_id })))
      .execute()
  }
}

async function registerOwnCodes(
  tx: Tx,
  article_id: number,
  code: string,
  ean: string | null | undefined,
): Promise<void> {
  await registerCodes(tx, [{ code, owner: { article_id } }], 'code')
  if (ean) await registerCodes(tx, [{ code: ean, owner: { article_id }, isEan: true }], 'ean')
}

export async function createArticle(tx: Tx, input: ArticleInput): Promise<number> {
  await checkReferences(tx, input)
  const code = input.code ?? (await freshCode(tx.db, 'Article'))
  const id = await insertRecord(tx, 'articles', {
    ...columnsOf(input),
    name: input.name,
    code,
    search: articleSearchKey({ ...input, code }, input.tags ?? []),
  })
  await registerOwnCodes(tx, id, code, input.ean)
  await saveLists(tx, id, input)
  if (input.accessories) await saveAccessories(tx, id, input.accessories)
  await savePrices(tx, id, articlePrices.parse(input))
  tx.touch('catalog')
  return id
}

export async function updateArticle(
  tx: Tx,
  id: number,
  { version, archived, ...input }: ArticleUpdate,
): Promise<number> {
  const row = await findForUpdate(tx.db, 'articles', id, version)
  await checkReferences(tx, input)
  const { name = row.name, ean = row.ean } = input
  const code = input.code ?? row.code
  await releaseCode(tx, { article_id: id }, row.code)
  if (row.ean) await releaseCode(tx, { article_id: id }, row.ean, true)
  await registerOwnCodes(tx, id, code, ean)
  await saveLists(tx, id, input)
  if (input.accessories) await saveAccessories(tx, id, input.accessories)
  await savePrices(tx, id, articlePrices.parse(input))

  const tags = await tx.db.selectFrom('article_tags').select('tag').where('article_id', '=', id).execute()
  const search = articleSearchKey(
    { name, code, ean },
    tags.map(({ tag }) => tag),
  )
  await updateRecord(tx, 'articles', id, {
    ...columnsOf(input),
    code,
    search,
    archived_at: archivedAt(tx, archived),
  })
  if (![undefined, row.inspection_months].includes(input.inspection_months)) await followIntervals(tx, [id])
  tx.touch('catalog')
  return id
}
