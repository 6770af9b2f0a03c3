import { gtinField } from './gs1'

const GTIN_LENGTHS = [8, 12, 13, 14]

/** An EAN-8, UPC-A, EAN-13 or GTIN-14 as 14 digits; null unless its check digit is right. */
export function toGtin(text: string): string | null {
  if (!GTIN_LENGTHS.includes(text.length) || !/^\d+$/.test(text)) return null
  const gtin = text.padStart(14, '0')
  const total = [...gtin].reduce((sum, digit, index) => sum + Number(digit) * (index % 2 === 0 ? 3 : 1), 0)
  return total % 10 === 0 ? gtin : null
}

/** The GTIN that a scan is, or that its GS1 field `01` holds. */
export function gtinIn(text: string): string | null {
  const field = gtinField(text.replace(/^\p{Cc}/u, ''))
  return toGtin(text) ?? (field ? toGtin(field) : null)
}

/** Every way in which one GTIN can be printed. */
export function gtinSpellings(gtin: string): string[] {
  return GTIN_LENGTHS.filter((length) => /^0*$/.test(gtin.slice(0, 14 - length))).map((length) =>
    gtin.slice(-length),
  )
}
