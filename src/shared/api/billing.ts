import { z } from 'zod'
import { DECISIONS } from '../money/decisions'
import { LIMITS } from '../limits'
import { customer } from './customers'
import { issuedDocument } from './documents'
import { acknowledgement, day, id, isoInstant, listQuery, namedRef, pageOf, queryFlag, text } from './fields'
import { cents, customerBilling, factor, percent, taxCase } from './money-fields'
import { defineRoutes } from './route'

const money = { access: 'staff', money: true } as const

const totals = z.object({
  net_cents: z.int(),
  tax_cents: z.int(),
  gross_cents: z.int(),
})

const termsInput = z.object({
  /** Null follows the firm's table, the customer, or the usual term. */
  factor: factor.nullish(),
  tax_case: taxCase.nullish(),
  quote_until: day.nullish(),
  order_number: text(LIMITS.nameLength).optional(),
  deposit_cents: cents.nullish(),
  /** Needed for lines with 0 % tax. */
  exempt_reason: text(LIMITS.nameLength).optional(),
  shows_pictures: z.boolean().optional(),
  /** Keeps it off the list of events that nobody has billed. */
  needs_no_invoice: z.boolean().optional(),
})
export type TermsInput = z.output<typeof termsInput>

const eventBilling = z
  .object({
    terms: termsInput,
    currency: z.string(),
    days: z.int(),
    /** The one that applies. */
    factor: z.number(),
    ...totals.shape,
    unpriced_lines: z.int(),
    subhire_cents: z.int(),
    /** Net, less what is hired in for it. */
    margin_cents: z.int(),
    /** Gross, of its uncancelled invoices and corrections. */
    billed_cents: z.int(),
    /** Whether a further invoice or correction would have anything on it. */
    has_unbilled: z.boolean(),
    /** The last one. */
    quote: z.object({ id, number: z.string(), is_outdated: z.boolean() }).nullable(),
  })
  .meta({ id: 'EventBilling' })
export type EventBilling = z.output<typeof eventBilling>

const finding = z.object({
  key: z.string(),
  article_id: id,
  name: z.string(),
  /** For a consumable: how many more were used than are billed, or fewer. */
  amount: z.int(),
  /** Null until there is a price. */
  unit_cents: z.int().nullable(),
  cents: z.int().nullable(),
  /** Null is not charged until someone decides. */
  decision: z.enum(DECISIONS).nullable(),
  reason: z.string(),
  /** The pieces' codes, and what was noted of a damage. */
  note: z.string(),
  photo: z.string().nullable(),
  /** How late they were. */
  days: z.int().nullable(),
})
export type Finding = z.output<typeof finding>

const foundLater = z.object({
  document_id: id,
  event_id: id,
  number: z.string(),
  name: z.string(),
  amount: z.int(),
})
export type FoundLater = z.output<typeof foundLater>

const settlement = z
  .object({
    items: z.array(finding.extend({ kind: z.enum(['missing', 'damage', 'late']) })),
    consumables: z.array(finding.extend({ used: z.int() })),
    /** Until these are checked, and all gear is back or given up, more may come. */
    unchecked_cases: z.array(z.string()),
    still_out: z.int(),
    /** Cases have no price, so they are only named. */
    lost_cases: z.array(z.string()),
    /** Hire gear is charged as booked, so what was packed otherwise is only named. */
    packed_otherwise: z.array(z.object({ name: z.string(), booked: z.int(), packed: z.int() })),
    /** Gear that a claim has charged and that has turned up since. A further claim takes it back. */
    found: z.array(foundLater),
  })
  .meta({ id: 'Settlement' })
export type Settlement = z.output<typeof settlement>

const decisionInput = z.object({
  key: text(100).min(1),
  decision: z.enum(DECISIONS),
  unit_cents: cents.nullish(),
  /** Needed to waive. */
  reason: text(LIMITS.nameLength).optional(),
})
export type DecisionInput = z.output<typeof decisionInput>

const unbilled = namedRef.extend({ customer: namedRef.nullable(), end_at: isoInstant })
export type Unbilled = z.output<typeof unbilled>
const receivable = issuedDocument.extend({ is_overdue: z.boolean(), found: z.array(foundLater) })
export type Receivable = z.output<typeof receivable>
const receivableQuery = listQuery.extend({ overdue: queryFlag.optional() })
export type ReceivableQuery = z.output<typeof receivableQuery>

const moneyOverview = z.object({
  currency: z.string(),
  lapsing: pageOf(issuedDocument),
  overdue: pageOf(receivable),
  unbilled: pageOf(unbilled),
  found: z.array(foundLater),
})
export type MoneyOverview = z.output<typeof moneyOverview>

export const billingRoutes = defineRoutes({
  'GET billing/setup': {
    summary: 'What the firm still lacks to write invoices',
    access: 'admin',
    response: z.object({
      lacking_settings: z.array(z.string()),
      unpriced_articles: z.int(),
      services: z.int(),
    }),
  },
  'GET billing/rules': {
    ...money,
    summary: "The firm's currency and tax rates, the usual one first",
    response: z.object({ currency: z.string(), tax_percents: z.array(z.number()) }),
  },
  'GET events/{id}/totals': {
    ...money,
    summary: 'What an event costs, with what its settlement adds to the invoice',
    response: totals,
  },
  'GET events/{id}/billing': {
    ...money,
    summary: "An event's terms, totals and margin, and how much is billed",
    response: eventBilling,
  },
  'PUT events/{id}/billing': {
    ...money,
    summary: "Change an event's terms",
    body: termsInput,
    response: eventBilling,
  },
  'PUT events/{id}/prices': {
    ...money,
    summary: "Give all hire lines one discount, or all lines today's prices",
    body: z.object({ discount_percent: percent.optional(), update_prices: z.boolean().optional() }),
    response: eventBilling,
  },
  'GET events/{id}/settlement': {
    ...money,
    summary: 'What there is to charge after the return, from the ledger',
    response: settlement,
  },
  'PUT events/{id}/settlement': {
    ...money,
    summary: 'Charge or waive one item',
    body: decisionInput,
    response: settlement,
  },
  'PUT customers/{id}/billing': {
    ...money,
    summary: "Change a customer's billing data",
    body: customerBilling,
    response: customer,
  },

  'POST documents/{id}/cancel': {
    ...money,
    summary: "Cancel an event's newest invoice, correction or claim; answers the document that does so",
    idempotent: true,
    response: issuedDocument,
  },
  'PUT documents/{id}/payment': {
    ...money,
    summary: 'Note when it was paid, or with null that it is not',
    body: z.object({ paid_on: day.nullable() }),
    response: issuedDocument,
  },
  'POST documents/{id}/reminder': {
    ...money,
    summary: 'Mail a reminder of an open invoice or claim',
    idempotent: true,
    response: acknowledgement.extend({ to: z.array(z.string()) }),
  },
  'POST documents/{id}/accept': {
    summary: 'Accept a quote, which requests its event',
    access: 'user',
    idempotent: true,
    response: issuedDocument,
  },
  'GET receivables': {
    ...money,
    summary: 'Open invoices, claims and refunds',
    query: receivableQuery,
    response: pageOf(receivable),
  },
  'GET unbilled': {
    ...money,
    summary: 'Closed events without an invoice',
    query: listQuery,
    response: pageOf(unbilled),
  },
  'GET overview/money': { ...money, summary: 'What needs attention in billing', response: moneyOverview },
  'GET exports/invoices': {
    ...money,
    summary:
      "For the bookkeeper: a period's invoices, corrections and claims as CSV, PDF and XML; both days are included",
    query: z.object({ from: day, to: day }),
    response: 'application/zip',
  },
})
