import { sql } from 'kysely'
import { INVOICE_KINDS } from '@shared/documents'
import type { EventBilling, TermsInput } from '@shared/api/billing'
import { sum } from '@shared/iterables'
import { difference } from '@shared/money/bill'
import { toHundredths } from '@shared/money/pricing'
import type { Reader, Tx } from '@server/base/db/context'
import { flag } from '@server/base/db/tables/columns'
import { changeLines } from '@server/features/booking/lines/change-lines'
import { priceLines } from '@server/features/booking/lines/price-lines'
import { findEvent } from '@server/ledger/events/find-event'
import { flatten } from '@server/ledger/events/lines'
import { chargeOf, readTerms, storeTerms } from '@server/ledger/money/event-terms'
import { readAccount } from './charges/account'
import { isOutdated } from './quotes'
import { readStanding } from './stored/standing'

export async function getEventBilling(reader: Reader, id: number): Promise<EventBilling> {
  const { db } = reader
  const event = await findEvent(reader, id)
  const account = await readAccount(reader, event)
  const { own, rules, days, factor } = account.terms
  const { event_id, factor_table, ...terms } = own
  const { taxes, ...totals } = account.total.sums
  const invoices = (await readStanding(db, id, INVOICE_KINDS)).map(({ bill }) => bill)
  const quote = (await readStanding(db, id, ['quote'])).at(-1)
  // From the first invoice on, changes are measured against the invoices.
  const is_outdated = quote !== undefined && invoices.length === 0 && isOutdated(quote.bill, event, account)
  const { subhire_cents } = await db
    .selectFrom('subhires')
    .innerJoin('subhire_lines', 'subhire_lines.subhire_id', 'subhires.id')
    .select(sql<number>`coalesce(sum(cost_cents), 0)`.as('subhire_cents'))
    .where('event_id', '=', id)
    .where('status', '!=', 'cancelled')
    .executeTakeFirstOrThrow()
  return {
    terms: {
      ...terms,
      factor: own.factor && own.factor / 100,
      shows_pictures: own.shows_pictures === 1,
      needs_no_invoice: own.needs_no_invoice === 1,
    },
    ...{ ...totals, days, subhire_cents },
    currency: rules.currency,
    factor: factor / 100,
    unpriced_lines: account.unpriced.total.length,
    margin_cents: totals.net_cents - subhire_cents,
    billed_cents: sum(invoices, ({ sums }) => sums.gross_cents),
    has_unbilled: difference(account.total, invoices).items.length > 0,
    quote: quote ? { id: quote.id, number: quote.number, is_outdated } : null,
  }
}

export async function saveTerms(
  tx: Tx,
  id: number,
  { factor, shows_pictures, needs_no_invoice, ...plain }: TermsInput,
): Promise<void> {
  const { own } = await readTerms(tx.db, await findEvent(tx, id))
  const change = {
    ...plain,
    factor: factor && toHundredths(factor),
    shows_pictures: flag(shows_pictures),
    needs_no_invoice: flag(needs_no_invoice),
  }
  const row = {
    ...own,
    ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)),
  }
  await storeTerms(tx, row)
  tx.touch('documents')
}

export async function changePrices(
  tx: Tx,
  id: number,
  change: { discount_percent?: number; update_prices?: boolean },
): Promise<void> {
  const event = await findEvent(tx, id)
  await changeLines(tx, id, {}, async (tree) => {
    const lines = flatten(tree)
    if (change.update_prices) await priceLines(tx.db, event, lines, { overwrites: true })
    if (change.discount_percent === undefined) return
    for (const line of lines)
      if (chargeOf(line) === 'hire') line.discount = toHundredths(change.discount_percent)
  })
  if (!change.update_prices) return
  await tx.db.updateTable('event_terms').set({ factor_table: null }).where('event_id', '=', id).execute()
  tx.touch('documents')
  tx.touch('events', id)
}
