// Prices are copied onto a line when it is added, whoever adds it, and change only by hand or on request.
import type { LineMoney, LinePrices } from '@shared/api/money-fields'
import { distinct, indexBy } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { netOf, toHundredths } from '@shared/money/pricing'
import { recordKey } from '@shared/search-key'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { flag } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'
import { flatten, type LineNode } from '@server/ledger/events/lines'
import { readCustomerBilling } from '@server/ledger/money/customer-billing'
import { chargeOf, pricedAs, readTerms } from '@server/ledger/money/event-terms'
import { loadBundleRates, loadPrices, unitOf } from '@server/ledger/money/prices'
import { isBillingFor, requireRightFor } from '@server/ledger/money/rules'

/** Gives these lines the catalogue's price where it has one, and the customer's discount if they have none. */
export async function priceLines(
  db: Db,
  event: Row<'events'>,
  lines: LineNode[],
  { overwrites = false } = {},
): Promise<void> {
  if (lines.length === 0) return
  const articleIds = distinct(lines.map((line) => line.article_id))
  const articles = await inBatches(articleIds, (ids) =>
    db.selectFrom('articles').select(['id', 'sellable']).where('id', 'in', ids).execute(),
  )
  const byId = indexBy(articles, (article) => article.id)
  const pricesOf = await loadPrices(db, articleIds)
  const rateOf = await loadBundleRates(
    db,
    lines.map((line) => line.collection_id),
  )
  const presets = lines.some(({ kind }) => kind === 'service')
    ? await db
        .selectFrom('services')
        .select(['search', 'unit_cents'])
        .where('archived_at', 'is', null)
        .execute()
    : []
  const { discount_percent } = await readCustomerBilling(db, event.customer_id)

  function listed({ kind, name, article_id, collection_id, is_sale }: LineNode): number | null {
    if (kind === 'service')
      return presets.find(({ search }) => search === recordKey(name))?.unit_cents ?? null
    return collection_id ? rateOf(collection_id) : unitOf(pricesOf(article_id), is_sale === 1)
  }
  for (const line of lines) {
    line.is_sale = flag(byId.get(line.article_id ?? 0)?.sellable === 1)
    const charge = chargeOf(line)
    if (!charge) continue
    line.unit_cents = overwrites ? (listed(line) ?? line.unit_cents) : (line.unit_cents ?? listed(line))
    line.discount ??= charge === 'hire' ? toHundredths(discount_percent) : 0
  }
}

/** Prices the lines that are new or have another article. */
export async function priceChanged(
  db: Db,
  event: Row<'events'>,
  before: LineNode[],
  after: LineNode[],
): Promise<void> {
  const old = indexBy(flatten(before), (line) => line.id)
  const all = flatten(after)
  await priceLines(
    db,
    event,
    all.filter((line) => old.get(line.id)?.article_id !== line.article_id),
  )
  if (all.some(({ amount, unit_cents }) => amount * (unit_cents ?? 0) > LIMITS.lineCents))
    throw refuse('billing:line_too_dear', { max: LIMITS.lineCents / 100 }, 'amount')
}

export function setPrices(reader: Pick<Reader, 'actor'>, line: LineNode, given: LinePrices): void {
  const { unit_cents, discount_percent, tax_percent } = given
  requireRightFor(reader, { unit_cents, discount_percent, tax_percent })
  if (!chargeOf(line)) {
    if (unit_cents || discount_percent) throw refuse('billing:costs_nothing', {}, 'unit_cents')
    return
  }
  if (unit_cents !== undefined) line.unit_cents = unit_cents
  if (discount_percent !== undefined) line.discount = toHundredths(discount_percent)
  if (tax_percent !== undefined) line.tax_rate = toHundredths(tax_percent)
}

/** Nothing, for those who may not see it. */
export async function loadLineMoney(
  reader: Reader,
  event: Row<'events'>,
): Promise<(line: LineNode) => LineMoney> {
  if (event.to_warehouse_id || !(await isBillingFor(reader))) return () => ({})
  const terms = await readTerms(reader.db, event)
  return (line) => {
    const charge = chargeOf(line)
    const unit_cents = charge ? line.unit_cents : 0
    return {
      charge,
      unit_cents,
      discount_percent: (line.discount ?? 0) / 100,
      tax_percent: (line.tax_rate ?? terms.rules.usualRate) / 100,
      net_cents: charge ? unit_cents && netOf(pricedAs(line, terms)) : 0,
    }
  }
}
