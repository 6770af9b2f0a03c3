import { taxFor, type Tax } from '@shared/money/bill'
import {
  daysOf,
  FACTOR_ONE,
  factorFor,
  type Charge,
  type FactorTable,
  type Priced,
  type TaxCase,
} from '@shared/money/pricing'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { findRecord, type Row } from '@server/base/db/records'
import { readTimeZone } from '@server/base/settings/read-settings'
import type { LineNode } from '@server/ledger/events/lines'
import { readCustomerBilling, type Billing } from './customer-billing'
import { readRules, type BillingRules } from './rules'

/** All that an event's lines are priced by. */
export interface Terms {
  own: Row<'event_terms'>
  rules: BillingRules
  customer: Billing
  zone: string
  days: number
  factor: number
  taxCase: TaxCase
}

export async function readTerms(db: Db, event: Row<'events'>): Promise<Terms> {
  const own = (await db
    .selectFrom('event_terms')
    .selectAll()
    .where('event_id', '=', event.id)
    .executeTakeFirst()) ?? {
    event_id: event.id,
    ...{ factor: null, factor_table: null, tax_case: null, quote_until: null, deposit_cents: null },
    ...{ order_number: '', exempt_reason: '' },
    shows_pictures: 0,
    needs_no_invoice: 0,
  }
  const [rules, customer, zone] = [
    { ...(await readRules(db)), ...(JSON.parse(own.factor_table ?? '{}') as Partial<FactorTable>) },
    await readCustomerBilling(db, event.customer_id),
    await readTimeZone(db),
  ]
  const days = daysOf(event.start_at, event.end_at, zone)
  return {
    own,
    rules,
    customer,
    zone,
    days,
    factor: own.factor ?? factorFor(days, rules),
    taxCase: own.tax_case ?? customer.tax_case,
  }
}

export async function storeTerms({ db }: Tx, row: Row<'event_terms'>): Promise<void> {
  await db
    .insertInto('event_terms')
    .values(row)
    .onConflict((conflict) => conflict.column('event_id').doUpdateSet(row))
    .execute()
}

/** What was quoted or billed must not change with the firm's table. */
export async function keepFactorTable(tx: Tx, eventId: number): Promise<void> {
  const { own, rules } = await readTerms(tx.db, await findRecord(tx.db, 'events', eventId))
  const table: FactorTable = { factors: rules.factors, furtherDay: rules.furtherDay }
  await storeTerms(tx, { ...own, factor_table: JSON.stringify(table) })
}

/** Null for a text, a part or a required accessory, which cost nothing on their own. */
export function chargeOf({ kind, is_extra, is_sale }: LineNode): Charge | null {
  if (kind === 'service') return 'service'
  if (kind !== 'article' && kind !== 'bundle' && !is_extra) return null
  return is_sale ? 'sale' : 'hire'
}

export function taxOn({ rules, taxCase }: Terms, charge: Charge, rate: number | null = null): Tax {
  return taxFor(charge, rate ?? rules.usualRate, taxCase, rules.isSmallBusiness)
}

/** A line without a price counts as 0 here. */
export function pricedAs(line: LineNode, terms: Terms): Priced {
  const factor = chargeOf(line) === 'hire' ? terms.factor : FACTOR_ONE
  return { amount: line.amount, unit_cents: line.unit_cents ?? 0, factor, discount: line.discount ?? 0 }
}
