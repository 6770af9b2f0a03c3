import type { Charges } from '@shared/money/bill'
import type { TaxCase } from '@shared/money/pricing'

export interface Address {
  street: string
  postal_code: string
  city: string
  country: string
}

export interface Seller extends Address {
  name: string
  vatId: string
  taxNumber: string
  register: string
  representative: string
  phone: string
  email: string
  iban: string
  bic: string
}

export interface Buyer {
  id: number | null
  name: string
  number: string
  address: Address | null
  /** For the envelope of a quote, which needs no proper address. */
  addressText: string
  vatId: string
  reference: string
  email: string
  isPrivate: boolean
}

/** What a priced document stores. Issued ones are read for ever, so it only gains fields. Days are as `2027-06-01`. */
export interface Bill extends Charges {
  title:
    | 'quote'
    | 'confirmation'
    | 'invoice'
    | 'advance'
    | 'correction'
    | 'cancellation'
    | 'claim'
    | 'claim_correction'
    | 'claim_cancellation'
  event: { id: number; name: string; address: string; start: number; end: number; days: number }
  seller: Seller
  buyer: Buyer
  currency: string
  taxCase: TaxCase
  isSmallBusiness: boolean
  exemptReason: string
  orderNumber: string
  issuedOn: string
  /** When it is to be paid, or until when a quote holds. */
  dueOn: string | null
  depositCents?: number | null
  /** The documents that it adds to, corrects or cancels. */
  earlier: { number: string; issuedOn: string }[]
  /** Sentences below the sums. */
  remarks: string[]
  terms?: string
}
