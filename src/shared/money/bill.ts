// What a priced document charges, and how that adds up.
import { distinct, groupBy, sortBy, sum } from '../iterables'
import { netOf, percentOf, type Charge, type Priced, type TaxCase } from './pricing'

/** EN 16931's: standard, exempt, reverse charge, and not subject to tax. */
export type TaxCategory = 'S' | 'E' | 'AE' | 'O'

export interface Tax {
  category: TaxCategory
  rate: number
}

export interface BillItem extends Priced, Tax {
  /** The line or the finding that it stands for. */
  key: string
  name: string
  description: string
  section: string
  article_id: number | null
  net_cents: number
  /** The name of an upload. */
  picture?: string
}

export interface Sums {
  net_cents: number
  tax_cents: number
  gross_cents: number
  taxes: (Tax & { net_cents: number; tax_cents: number })[]
}

export interface Charges {
  /** One with the amount 0 is only a text. */
  items: BillItem[]
  sums: Sums
}

export function taxFor(charge: Charge, rate: number, taxCase: TaxCase, isSmallBusiness: boolean): Tax {
  if (taxCase === 'not_taxable') return { category: 'O', rate: 0 }
  if (taxCase === 'reverse_charge' && charge !== 'sale') return { category: 'AE', rate: 0 }
  return isSmallBusiness || rate === 0 ? { category: 'E', rate: 0 } : { category: 'S', rate }
}

export const withNet = (item: Omit<BillItem, 'net_cents'>): BillItem => ({ ...item, net_cents: netOf(item) })

const taxKey = ({ category, rate }: Tax): string => `${category} ${rate}`

function addUp(items: BillItem[], taxOf: (tax: Tax, net: number) => number): Charges {
  const groups = groupBy(
    items.filter(({ amount }) => amount !== 0),
    taxKey,
  )
  const taxes = [...groups.values()].map((same) => {
    const { category, rate } = same[0] as BillItem
    const net_cents = sum(same, (item) => item.net_cents)
    return { category, rate, net_cents, tax_cents: taxOf({ category, rate }, net_cents) }
  })
  const [net_cents, tax_cents] = [sum(taxes, (it) => it.net_cents), sum(taxes, (it) => it.tax_cents)]
  const gross_cents = net_cents + tax_cents
  return { items, sums: { net_cents, tax_cents, gross_cents, taxes: sortBy(taxes, ({ rate }) => [-rate]) } }
}

export function chargesOf(items: BillItem[]): Charges {
  return addUp(items, ({ rate }, net) => percentOf(net, rate))
}

const taxIn = (charges: Charges[], tax: Tax): number =>
  sum(
    charges.flatMap(({ sums }) => sums.taxes),
    (it) => (taxKey(it) === taxKey(tax) ? it.tax_cents : 0),
  )

export function reversed(charges: Charges): Charges {
  const items = charges.items.map((item) => ({
    ...item,
    amount: 0 - item.amount,
    net_cents: 0 - item.net_cents,
  }))
  return addUp(items, (tax) => 0 - taxIn([charges], tax))
}

/**
 * What is left to charge after the earlier documents. An item whose price has changed is taken back and charged anew.
 * Net and tax are differences too, so that all documents together make the total to the cent.
 */
export function difference(total: Charges, earlier: Charges[]): Charges {
  const all = [...earlier.map(reversed), total]
  const termsOf = (item: BillItem): string =>
    [item.key, item.article_id, item.unit_cents, item.factor, item.discount, taxKey(item)].join()
  const items = [
    ...groupBy(
      all.flatMap((charges) => charges.items),
      termsOf,
    ).values(),
  ]
    .map((same) => ({
      ...(same.at(-1) as BillItem),
      amount: sum(same, (item) => item.amount),
      net_cents: sum(same, (item) => item.net_cents),
    }))
    .filter(({ amount }) => amount !== 0)
  const order = new Map(
    distinct([...total.items, ...items].map(({ key }) => key)).map((key, index) => [key, index]),
  )
  return addUp(
    sortBy(items, ({ key, amount }) => [order.get(key) ?? 0, amount > 0]),
    (tax) => taxIn(all, tax),
  )
}
