/**
 * What a person types as a size or weight, with a point for its decimals. Either mark may stand for them, but the
 * language's own thousands mark before three digits is just that: `1.200` is 1200 in German.
 */
export function plainNumber(typed: string, language: string): string {
  const text = typed.trim()
  const grouped =
    language === 'de' ? /^[1-9]\d{0,2}([. ]\d{3})+(,\d*)?$/ : /^[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/
  const thousands = language === 'de' ? /[. ]/g : /[, ]/g
  return (grouped.test(text) ? text.replace(thousands, '') : text).replace(',', '.')
}
