// An invoice's stored sums in the terms of EN 16931. The library takes them as UBL, and writes CII.
import type { Invoice } from '@e-invoice-eu/core'
import { dayOf } from '@shared/care/days'
import type { BillItem, Tax } from '@shared/money/bill'
import { decimalText, exactPriceText } from '@shared/money/pricing'
import type { DocumentOrder } from '@server/features/documents/draw-document'
import type { Address, Bill } from '../stored/bill'
import { openingOf, paymentSentence, taxSentence, type BillWording } from './bill-wording'

const VAT = { 'cac:TaxScheme': { 'cbc:ID': 'VAT' } }
const TYPE_CODES = { invoice: '380', credit: '381' }
const REASON_CODES: Partial<Record<string, string>> = { AE: 'VATEX-EU-AE', O: 'VATEX-EU-O' }
const [SEPA_TRANSFER, UNDEFINED_MEANS] = ['58', '1']
const ONE_PIECE = 'C62'
/** The schemes of electronic addresses. */
const [EMAIL, LEITWEG_ID] = ['EM', '0204']

const addressOf = (address: Address | null): object => ({
  'cbc:StreetName': address?.street,
  'cbc:CityName': address?.city,
  'cbc:PostalZone': address?.postal_code,
  'cac:Country': { 'cbc:IdentificationCode': address?.country },
})

const categoryOf = ({ category, rate }: Tax): object => ({
  'cbc:ID': category,
  'cbc:Percent': category === 'O' ? undefined : decimalText(rate),
  ...VAT,
})

const endpointOf = (id: string, scheme: string): object =>
  id ? { 'cbc:EndpointID': id, 'cbc:EndpointID@schemeID': scheme } : {}

function partiesOf({ seller, buyer, taxCase }: Bill): object {
  // What is not subject to tax must name no VAT id (BR-O-02).
  const [sellerVat, buyerVat] = taxCase === 'not_taxable' ? [] : [seller.vatId, buyer.vatId]
  const registration = sellerVat
    ? { 'cbc:CompanyID': sellerVat, ...VAT }
    : seller.taxNumber && { 'cbc:CompanyID': seller.taxNumber, 'cac:TaxScheme': { 'cbc:ID': 'FC' } }
  return {
    'cac:AccountingSupplierParty': {
      'cac:Party': {
        ...endpointOf(seller.email, EMAIL),
        // Without a VAT id, the seller needs some other identifier (BR-CO-26).
        'cac:PartyIdentification': sellerVat ? undefined : [{ 'cbc:ID': seller.taxNumber || seller.vatId }],
        'cac:PostalAddress': addressOf(seller),
        'cac:PartyTaxScheme': registration ? [registration] : undefined,
        'cac:PartyLegalEntity': {
          'cbc:RegistrationName': seller.name,
          'cbc:CompanyLegalForm': seller.register,
        },
        'cac:Contact': {
          'cbc:Name': seller.representative || seller.name,
          'cbc:Telephone': seller.phone,
          'cbc:ElectronicMail': seller.email,
        },
      },
    },
    'cac:AccountingCustomerParty': {
      'cac:Party': {
        ...(buyer.email ? endpointOf(buyer.email, EMAIL) : endpointOf(buyer.reference, LEITWEG_ID)),
        'cac:PartyIdentification': buyer.number ? { 'cbc:ID': buyer.number } : undefined,
        'cac:PostalAddress': addressOf(buyer.address),
        'cac:PartyTaxScheme': buyerVat ? { 'cbc:CompanyID': buyerVat, ...VAT } : undefined,
        'cac:PartyLegalEntity': { 'cbc:RegistrationName': buyer.name },
      },
    },
  }
}

/** Empty fields are left out, and texts lose what XML cannot hold. */
function cleaned(_key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value
  // The XML writer would take a typed `&lt;` or `&B;` for an entity, and decodes once before it writes.
  const text = value.replace(/&(?=[#\w]+;)/g, '&amp;amp;')
  return text.replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '') || undefined
}

export function eInvoiceOf(
  { data: bill, number, timeZone }: DocumentOrder<Bill>,
  isCredit: boolean,
  wording: BillWording,
): Invoice {
  const { sums, seller, currency } = bill
  const amount = (name: string, text: string): object => ({
    [`cbc:${name}`]: text,
    [`cbc:${name}@currencyID`]: currency,
  })
  const cents = (name: string, value: number): object => amount(name, decimalText(value))
  const lineOf = (item: BillItem, index: number): object => ({
    'cbc:ID': String(index + 1),
    'cbc:Note': item.section,
    'cbc:InvoicedQuantity': String(item.amount),
    'cbc:InvoicedQuantity@unitCode': ONE_PIECE,
    ...cents('LineExtensionAmount', item.net_cents),
    'cac:Item': {
      'cbc:Description': item.description,
      'cbc:Name': item.name,
      'cac:ClassifiedTaxCategory': categoryOf(item),
    },
    'cac:Price': amount('PriceAmount', exactPriceText(item)),
  })
  const subtotals = sums.taxes.map((tax) => ({
    ...cents('TaxableAmount', tax.net_cents),
    ...cents('TaxAmount', tax.tax_cents),
    'cac:TaxCategory': {
      ...categoryOf(tax),
      'cbc:Percent': decimalText(tax.rate),
      'cbc:TaxExemptionReasonCode': REASON_CODES[tax.category],
      'cbc:TaxExemptionReason': taxSentence(bill, tax.category, wording),
    },
  }))
  const invoice = {
    'cbc:ID': number,
    'cbc:IssueDate': bill.issuedOn,
    'cbc:DueDate': bill.dueOn ?? undefined,
    'cbc:InvoiceTypeCode': TYPE_CODES[isCredit ? 'credit' : 'invoice'],
    'cbc:Note': [`${wording.t(`title.${bill.title}`)}: ${bill.event.name}`, openingOf(bill, wording)],
    'cbc:DocumentCurrencyCode': currency,
    'cbc:BuyerReference': bill.buyer.reference,
    'cac:InvoicePeriod': {
      'cbc:StartDate': dayOf(bill.event.start, timeZone),
      'cbc:EndDate': dayOf(bill.event.end, timeZone),
    },
    'cac:OrderReference': bill.orderNumber ? { 'cbc:ID': bill.orderNumber } : undefined,
    // CII has room for one; the note names them all.
    'cac:BillingReference': bill.earlier.slice(-1).map((it) => ({
      'cac:InvoiceDocumentReference': { 'cbc:ID': it.number, 'cbc:IssueDate': it.issuedOn },
    })),
    ...partiesOf(bill),
    'cac:PaymentMeans': [
      {
        'cbc:PaymentMeansCode': isCredit ? UNDEFINED_MEANS : SEPA_TRANSFER,
        'cbc:PaymentID': number,
        'cac:PayeeFinancialAccount': isCredit
          ? undefined
          : {
              'cbc:ID': seller.iban,
              'cbc:Name': seller.name,
              'cac:FinancialInstitutionBranch': seller.bic ? { 'cbc:ID': seller.bic } : undefined,
            },
      },
    ],
    'cac:PaymentTerms': { 'cbc:Note': paymentSentence(bill, isCredit, wording) },
    'cac:TaxTotal': [{ ...cents('TaxAmount', sums.tax_cents), 'cac:TaxSubtotal': subtotals }],
    'cac:LegalMonetaryTotal': {
      ...cents('LineExtensionAmount', sums.net_cents),
      ...cents('TaxExclusiveAmount', sums.net_cents),
      ...cents('TaxInclusiveAmount', sums.gross_cents),
      ...cents('PayableAmount', sums.gross_cents),
    },
    'cac:InvoiceLine': bill.items.map(lineOf),
  }
  return JSON.parse(JSON.stringify({ 'ubl:Invoice': invoice }, cleaned)) as Invoice
}
