// Amounts are cents, and factors, discounts and rates hundredths. Apart from other records, so that no answer has them by accident.
import type { Decision } from '@shared/money/decisions'
import type { TaxCase } from '@shared/money/pricing'
import type { Flag, JsonText, RecordColumns } from './columns'

export interface MoneyTables {
  article_prices: {
    article_id: number
    day_rate_cents: number | null
    sale_price_cents: number | null
    replacement_cents: number | null
    purchase_cents: number | null
    purchased_on: string | null
  }
  services: RecordColumns & { name: string; unit_cents: number }
  customer_billing: {
    customer_id: number
    discount: number
    address: JsonText | null
    vat_id: string
    tax_case: TaxCase
    is_private: Flag
    buyer_reference: string
    billing_email: string
  }
  event_terms: {
    event_id: number
    factor: number | null
    /** The firm's `FactorTable` as it was at the event's first priced document. */
    factor_table: JsonText | null
    tax_case: TaxCase | null
    quote_until: string | null
    order_number: string
    deposit_cents: number | null
    exempt_reason: string
    shows_pictures: Flag
    needs_no_invoice: Flag
  }
  /** What was decided about one finding of a settlement. The findings themselves follow from the ledger. */
  settlement_decisions: {
    event_id: number
    key: string
    decision: Decision
    unit_cents: number | null
    reason: string
  }
}
