import type { ArticlePrices } from '@shared/api/money-fields'
import type { PRICE_FIELDS } from '@shared/imports/fields'
import { toHundredths } from '@shared/money/pricing'
import type { Row } from '@server/base/spreadsheets/table'
import type { Prices } from '@server/ledger/money/prices'
import type { ArticleValues } from './article-draft'
import type { ArticleReader } from './read-row-stock'

type PriceValues = Pick<ArticleValues, (typeof PRICE_FIELDS)[number]>

const AMOUNTS = ['day_rate', 'sale_price', 'replacement', 'purchase'] as const

export function readPrices(reader: ArticleReader, row: Row, isSellable?: boolean): PriceValues {
  const prices: PriceValues = { purchased_on: reader.day(row, 'purchased_on') }
  for (const field of AMOUNTS) {
    const value = reader.number(row, field)
    if (value === undefined) continue
    prices[field] = toHundredths(value) / 100
    if (prices[field] !== value) reader.notice(row, field, 'imports:notice.rounded_price')
  }
  // Rentman has one column for both.
  const isEither = isSellable && /sales|verkauf/i.test(reader.heading('day_rate'))
  return isEither
    ? { ...prices, day_rate: undefined, sale_price: prices.sale_price ?? prices.day_rate }
    : prices
}

/** As a list has them. */
export function listedPrices(prices: Prices): Record<keyof PriceValues, number | string | null> {
  const listed = (field: (typeof AMOUNTS)[number]): number | null => {
    const cents = prices[`${field}_cents`]
    return cents && cents / 100
  }
  const [day_rate = null, sale_price = null, replacement = null, purchase = null] = AMOUNTS.map(listed)
  return { day_rate, sale_price, replacement, purchase, purchased_on: prices.purchased_on }
}

export function splitPrices<Values extends PriceValues>(
  values: Values,
): [Omit<Values, keyof PriceValues>, ArticlePrices] {
  const { day_rate, sale_price, replacement, purchase, purchased_on, ...others } = values
  const [day_rate_cents, sale_price_cents, replacement_cents, purchase_cents] = [
    day_rate,
    sale_price,
    replacement,
    purchase,
  ].map((value) => value && toHundredths(value))
  return [others, { day_rate_cents, sale_price_cents, replacement_cents, purchase_cents, purchased_on }]
}
