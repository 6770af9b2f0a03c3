const SPELLINGS = {
  comma: /^(\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)?(?:,(\d{0,2}|[-–]))?$/,
  point: /^(\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)?(?:\.(\d{0,2}|[-–]))?$/,
}

/**
 * A typed price, factor or percentage in hundredths, or undefined. With two decimals at most, each spelling has one
 * meaning: `1.234,50`, `1,234.50` and `1234,5` are the same. Only the language's own thousands mark may stand alone.
 */
export function readDecimal(typed: string, language: string): number | undefined {
  const text = typed.replace(/\s/g, ' ').replace(/^ *(€|eur) *| *(€|euro?|%)? *$/gi, '')
  const [, sign, unsigned = ''] = /^([-−]?)(.*\d.*)$/.exec(text) ?? []
  const [own, other] =
    language === 'de' ? [SPELLINGS.comma, SPELLINGS.point] : [SPELLINGS.point, SPELLINGS.comma]
  const match = own.exec(unsigned) ?? (/[.,]\d{3}$/.test(unsigned) ? null : other.exec(unsigned))
  if (!unsigned || !match) return undefined
  const [whole = '', decimals = ''] = match
    .slice(1)
    .map((digits?: string) => digits?.replace(/\D/g, '') ?? '')
  return Number(`${sign ? '-' : ''}${whole}${decimals.padEnd(2, '0')}`) || 0
}

/** A setting's list, such as `1; 1,5; 2`. */
export function readDecimals(list: string): (number | undefined)[] {
  return list.split(';').flatMap((typed) => (typed.trim() ? [readDecimal(typed, 'de')] : []))
}
