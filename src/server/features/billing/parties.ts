// Who writes to whom, and what an invoice needs of each (§ 14 (4) UStG).
import { vatId } from '@shared/api/money-fields'
import type { Db } from '@server/base/db/driver'
import { findRecord, type Row } from '@server/base/db/records'
import type { Message } from '@server/base/errors'
import { readSetting } from '@server/base/settings/read-settings'
import type { Billing } from '@server/ledger/money/customer-billing'
import type { Address, Bill, Buyer, Seller } from './stored/bill'

export type Lacking = Record<string, Message[]>

const SETTINGS: Record<keyof Seller, string> = {
  name: 'company.name',
  street: 'company.street',
  postal_code: 'company.postalCode',
  city: 'company.city',
  country: 'company.country',
  vatId: 'company.vatId',
  taxNumber: 'billing.taxNumber',
  register: 'company.register',
  representative: 'company.representative',
  phone: 'company.phone',
  email: 'contact.email',
  iban: 'billing.iban',
  bic: 'billing.bic',
}
const NEEDED = ['name', 'street', 'postal_code', 'city', 'country', 'iban'] as const

export async function readSeller(db: Db): Promise<Seller> {
  const seller = { ...SETTINGS }
  for (const field of Object.keys(SETTINGS) as (keyof Seller)[])
    seller[field] = await readSetting(db, SETTINGS[field], '')
  return { ...seller, vatId: vatId.safeParse(seller.vatId).data ?? seller.vatId }
}

/** The keys of the settings without which there is no invoice. */
export function lackingSettings(seller: Seller): string[] {
  const isIdentified = seller.vatId ? vatId.safeParse(seller.vatId).success : seller.taxNumber
  return [...NEEDED.filter((field) => !seller[field]), ...(isIdentified ? [] : ['vatId' as const])].map(
    (field) => SETTINGS[field],
  )
}

/** Only a street above a town with its postal code is taken for an address in the firm's own country. */
function addressIn(text: string, country: string): Address | null {
  const digits = country === 'AT' || country === 'CH' ? 4 : 5
  const [, street, postal_code = '', city = ''] =
    new RegExp(String.raw`^([^\n,]+)[\n,]\s*(\d{${digits}}) ([^\n,]+)$`).exec(text.replaceAll('\r', '')) ?? []
  return street ? { street, postal_code, city, country } : null
}

export async function readBuyer(
  db: Db,
  event: Row<'events'>,
  billing: Billing,
  seller: Seller,
): Promise<Buyer> {
  const customer = event.customer_id ? await findRecord(db, 'customers', event.customer_id) : undefined
  const addressText = customer?.address ?? ''
  return {
    id: event.customer_id,
    name: customer?.name ?? '',
    number: customer?.unique_id ?? '',
    address:
      billing.billing_address ??
      (billing.tax_case === 'domestic' ? addressIn(addressText, seller.country) : null),
    addressText,
    vatId: billing.vat_id,
    reference: billing.buyer_reference,
    email: billing.billing_email,
    isPrivate: billing.is_private,
  }
}

export function lackingForInvoice({ seller, buyer, sums, exemptReason }: Bill): Lacking {
  const has = (category: string): boolean => sums.taxes.some((tax) => tax.category === category)
  const fields = [
    ...lackingSettings(seller),
    ...(buyer.id ? [!buyer.address && 'billing_address'] : ['customer_id']),
    ...(has('AE') ? [!seller.vatId && SETTINGS.vatId, !buyer.vatId && 'vat_id'] : []),
    ...(buyer.reference ? [!seller.phone && SETTINGS.phone, !seller.email && SETTINGS.email] : []),
    has('E') && !exemptReason && 'exempt_reason',
  ]
  return Object.fromEntries(
    fields.flatMap((field) => (field ? [[field, [{ key: `billing:lacking.${field}` }]]] : [])),
  )
}
