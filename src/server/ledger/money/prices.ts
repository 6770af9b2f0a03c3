import type { ArticlePrices, ShownPrice } from '@shared/api/money-fields'
import { distinct, groupBy, sum } from '@shared/iterables'
import { percentOf } from '@shared/money/pricing'
import { inBatches } from '@server/base/db/batches'
import { isCrew, type Reader, type Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { readSetting } from '@server/base/settings/read-settings'
import { readCustomerBilling } from './customer-billing'
import { isBillingOn, readRules } from './rules'

export type Prices = { [Field in keyof ArticlePrices]-?: Exclude<ArticlePrices[Field], undefined> }

const NO_PRICES: Prices = {
  day_rate_cents: null,
  sale_price_cents: null,
  replacement_cents: null,
  purchase_cents: null,
  purchased_on: null,
}

export async function loadPrices(
  db: Db,
  articleIds: Iterable<number | null | undefined>,
): Promise<(id: number | null) => Prices> {
  const rows = await inBatches(distinct(articleIds), (ids) =>
    db.selectFrom('article_prices').selectAll().where('article_id', 'in', ids).execute(),
  )
  const byId = new Map(rows.map(({ article_id, ...prices }) => [article_id, prices]))
  return (id) => byId.get(id ?? 0) ?? NO_PRICES
}

/** Changes the prices that are given. */
export async function savePrices({ db }: Tx, article_id: number, prices: ArticlePrices): Promise<void> {
  if (Object.values(prices).every((value) => value === undefined)) return
  await db
    .insertInto('article_prices')
    .values({ article_id, ...prices })
    .onConflict((conflict) => conflict.column('article_id').doUpdateSet(prices))
    .execute()
}

export const unitOf = (prices: Prices, isSale: boolean): number | null =>
  isSale ? prices.sale_price_cents : prices.day_rate_cents

/** Each bundle's own day rate, or else the sum of its parts'. A consumable among them need not have one. */
export async function loadBundleRates(
  db: Db,
  bundleIds: Iterable<number | null>,
): Promise<(id: number | null) => number | null> {
  const parts = await inBatches(distinct(bundleIds), (ids) =>
    db
      .selectFrom('collection_articles as part')
      .innerJoin('collections', 'collections.id', 'part.collection_id')
      .innerJoin('articles', 'articles.id', 'part.article_id')
      .leftJoin('article_prices', 'article_prices.article_id', 'part.article_id')
      .select([
        'collection_id',
        'amount',
        'sellable',
        'collections.day_rate_cents as own',
        'article_prices.day_rate_cents as rate',
      ])
      .where('collection_id', 'in', ids)
      .execute(),
  )
  const partsOf = groupBy(parts, (part) => part.collection_id)
  return (id) => {
    const own = partsOf.get(id ?? 0) ?? []
    const isKnown = own.length > 0 && own.every(({ rate, sellable }) => rate !== null || sellable)
    return own[0]?.own ?? (isKnown ? sum(own, ({ rate, amount }) => (rate ?? 0) * amount) : null)
  }
}

/** How the catalogue shows a customer a price. Nothing, unless the firm has chosen to show them. */
export async function loadPriceShower({
  db,
  actor,
}: Reader): Promise<((cents: number | null) => ShownPrice) | undefined> {
  if (isCrew(actor) || (await readSetting(db, 'billing.showPrices', '0')) !== '1' || !(await isBillingOn(db)))
    return undefined
  const { currency, usualRate, isSmallBusiness } = await readRules(db)
  const { is_private, tax_case } = await readCustomerBilling(db, actor.customerId)
  // Someone who belongs to no customer books as a person.
  const is_gross = is_private || !actor.customerId
  const rate = is_gross && tax_case === 'domestic' && !isSmallBusiness ? usualRate : 0
  return (cents) =>
    cents === null ? undefined : { cents: cents + percentOf(cents, rate), currency, is_gross }
}
