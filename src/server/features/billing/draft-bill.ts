import { dayAfter, dayOf } from '@shared/care/days'
import { INVOICE_KINDS, PAYABLE_KINDS, type DocumentKind } from '@shared/documents'
import { distinct } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import type { Charges } from '@shared/money/bill'
import type { Reader } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { readSetting } from '@server/base/settings/read-settings'
import { translate } from '@server/base/translate'
import type { Draft } from '@server/ledger/documents/store-document'
import type { Account } from './charges/account'
import { readBuyer, readSeller, type Lacking } from './parties'
import type { Bill } from './stored/bill'
import { type BillRow } from './stored/standing'

const NAMES_SHOWN = 10

export async function dayAhead(db: Db, today: string, term: 'paymentDays' | 'quoteDays'): Promise<string> {
  return dayAfter(today, { days: Number(await readSetting(db, `billing.${term}`, '14')) })
}

export const referenceTo = ({ number, bill }: BillRow): Bill['earlier'][number] => ({
  number,
  issuedOn: bill.issuedOn,
})

/** What all priced documents of an event have in common. */
export async function billFor(
  { db, now }: Reader,
  event: Row<'events'>,
  { terms, language }: Account,
  title: Bill['title'],
  { items, sums }: Charges,
  { showsPictures = false } = {},
): Promise<Bill> {
  const { currency, isSmallBusiness } = terms.rules
  const seller = await readSeller(db)
  const shown = showsPictures
    ? distinct(items.map((item) => item.picture)).slice(0, LIMITS.quotePictures)
    : []
  return {
    ...{ title, sums, seller, currency, isSmallBusiness },
    items: items.map((item) => ({ ...item, picture: shown.find((name) => name === item.picture) })),
    event: {
      id: event.id,
      name: event.name,
      address: event.address,
      start: event.start_at,
      end: event.end_at,
      days: terms.days,
    },
    buyer: await readBuyer(db, event, terms.customer, seller),
    taxCase: terms.taxCase,
    exemptReason: isSmallBusiness ? translate(language, 'billing:small_business') : terms.own.exempt_reason,
    orderNumber: terms.own.order_number,
    issuedOn: dayOf(now, terms.zone),
    dueOn: null,
    earlier: [],
    remarks: [],
  }
}

export function lackingPrices(names: string[]): Lacking {
  const params = { count: names.length, names: names.slice(0, NAMES_SHOWN).join(', ') }
  return names.length > 0 ? { lines: [{ key: 'billing:lacking.prices', params }] } : {}
}

export function draftOf(kind: DocumentKind, bill: Bill, lacking: Lacking = {}): Draft<Bill> {
  const { event, buyer, sums, currency } = bill
  const isTooLarge = Math.abs(sums.gross_cents) > LIMITS.documentCents
  return {
    kind,
    eventId: event.id,
    customerId: buyer.id,
    title: event.name,
    recipient: buyer.name,
    email: PAYABLE_KINDS.includes(kind) ? buyer.email : null,
    data: bill,
    pictures: distinct(bill.items.map((item) => item.picture)),
    hasXml: INVOICE_KINDS.includes(kind),
    money: { currency, net_cents: sums.net_cents, tax_cents: sums.tax_cents, due_on: bill.dueOn },
    lacking: {
      ...(!bill.items.some(({ amount }) => amount !== 0) && {
        lines: [{ key: `billing:lacking.${bill.earlier.length > 0 ? 'change' : 'items'}` }],
      }),
      ...(isTooLarge && {
        lines: [{ key: 'billing:too_dear', params: { max: LIMITS.documentCents / 100 } }],
      }),
      ...lacking,
    },
  }
}
