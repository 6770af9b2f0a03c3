// The money in other subjects' schemas. An answer has these fields only for those who may see money.
import { z } from 'zod'
import { LIMITS } from '../limits'
import { CHARGES, TAX_CASES } from '../money/pricing'
import { day, email, name, text } from './fields'

function twoDecimals(max: number): z.ZodNumber {
  return z
    .number()
    .min(0)
    .max(max)
    .refine((value) => Number(value.toFixed(2)) === value, 'billing:two_decimals')
}

export const cents = z.int().min(0).max(LIMITS.cents)
export const percent = twoDecimals(100)
export const factor = twoDecimals(LIMITS.factor)
export const taxCase = z.enum(TAX_CASES)
export const country = text(100)
  .toUpperCase()
  .regex(/^[A-Z]{2}$/, 'billing:not_a_country')
  .refine(
    (code) =>
      new Intl.DisplayNames('en', { type: 'region' }).of(/^[A-Z]{2}$/.test(code) ? code : 'DE') !== code &&
      code !== 'UK',
    'billing:not_a_country',
  )
export const vatId = text(40)
  .transform((typed) => typed.replace(/[\s.-]/g, '').toUpperCase())
  .refine((id) => /^([A-Z]{2}[A-Z\d+*]{2,14})?$/.test(id), 'billing:not_a_vat_id')

export const articlePrices = z.object({
  day_rate_cents: cents.nullish(),
  sale_price_cents: cents.nullish(),
  replacement_cents: cents.nullish(),
  purchase_cents: cents.nullish(),
  purchased_on: day.nullish(),
})
export type ArticlePrices = z.output<typeof articlePrices>

/** For a customer, if the firm shows prices: a day of hire, or the sale price. It includes tax for a private customer. */
export const shownPrice = {
  price: z.object({ cents: z.int(), currency: z.string(), is_gross: z.boolean() }).optional(),
}
export type ShownPrice = z.output<typeof shownPrice.price>

export const linePrices = z.object({
  /** Null flags the line as lacking a price. */
  unit_cents: cents.nullish(),
  discount_percent: percent.optional(),
  tax_percent: percent.optional(),
})
export type LinePrices = z.output<typeof linePrices>

export const lineMoney = linePrices.extend({
  /** Null for what costs nothing on its own. */
  charge: z.enum(CHARGES).nullish(),
  /** Without its children. */
  net_cents: z.int().nullish(),
})
export type LineMoney = z.output<typeof lineMoney>

export const customerBilling = z.object({
  discount_percent: percent.optional(),
  /** Without it, `address` counts if it is a street and a town. */
  billing_address: z.object({ street: name, postal_code: text(20).min(1), city: name, country }).nullish(),
  vat_id: vatId.optional(),
  tax_case: taxCase.optional(),
  /** Is shown prices with tax. */
  is_private: z.boolean().optional(),
  /** A public buyer's Leitweg-ID. With one, an invoice's XML is an XRechnung. */
  buyer_reference: text(LIMITS.nameLength).optional(),
  /** Where invoices and claims go, in place of the customer's users. */
  billing_email: email.or(z.literal('')).optional(),
})
export type CustomerBilling = z.output<typeof customerBilling>
