import i18next from 'i18next'

const formats = new Map<string, Intl.NumberFormat>()

/** Making a format takes longer than drawing a row. */
function formatWith(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const locale = i18next.language === 'en' ? 'en-GB' : 'de-DE'
  const key = locale + JSON.stringify(options)
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, options)
  formats.set(key, format)
  return format
}

/** Without a currency, just the figure. */
export function moneyText(cents: number, currency?: string): string {
  return formatWith(currency ? { style: 'currency', currency } : { minimumFractionDigits: 2 }).format(
    cents / 100,
  )
}

export function figureText(value: number): string {
  return formatWith({ maximumFractionDigits: 2 }).format(value)
}
