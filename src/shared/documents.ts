export const DOCUMENT_KINDS = [
  'quote',
  'confirmation',
  'delivery_note',
  'return_note',
  'subhire_order',
  'claim',
  'invoice',
  'credit_note',
] as const
export type DocumentKind = (typeof DOCUMENT_KINDS)[number]

export const INVOICE_KINDS: DocumentKind[] = ['invoice', 'credit_note']
export const PAYABLE_KINDS: DocumentKind[] = [...INVOICE_KINDS, 'claim']

interface KindFacts {
  /** Unless the setting `documents.format.<kind>` says otherwise. */
  format: string
  /** It shows money. */
  isPriced: boolean
  addressee: 'customer' | 'supplier'
}

export const KIND_FACTS: Record<DocumentKind, KindFacts> = {
  quote: { format: 'AN-{year}-{number}', isPriced: true, addressee: 'customer' },
  confirmation: { format: 'AB-{year}-{number}', isPriced: true, addressee: 'customer' },
  delivery_note: { format: 'LS-{year}-{number}', isPriced: false, addressee: 'customer' },
  return_note: { format: 'RS-{year}-{number}', isPriced: false, addressee: 'customer' },
  subhire_order: { format: 'ZM-{year}-{number}', isPriced: false, addressee: 'supplier' },
  claim: { format: 'SE-{year}-{number}', isPriced: true, addressee: 'customer' },
  invoice: { format: 'RE-{year}-{number}', isPriced: true, addressee: 'customer' },
  credit_note: { format: 'RK-{year}-{number}', isPriced: true, addressee: 'customer' },
}

/** Numbers begin again each year, so without the year two documents would share one. */
export function isNumberFormat(format: string): boolean {
  const rest = format.replace(/\{(year|yy)\}/, '').replace('{number}', '')
  return /\{(year|yy)\}/.test(format) && format.includes('{number}') && /^[\p{L}\d ./_-]*$/u.test(rest)
}

export function formatNumber(format: string, year: number, sequence: number): string {
  return format
    .replace('{year}', String(year))
    .replace('{yy}', String(year).slice(-2))
    .replace('{number}', String(sequence).padStart(4, '0'))
}
