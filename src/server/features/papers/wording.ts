import type { MessageParams } from '@server/base/errors'
import { type Language, translate } from '@server/base/translate'

/** Words, numbers and times as one paper prints them. */
export interface Wording {
  language: Language
  t(key: string, params?: MessageParams): string
  number(value: number): string
  /** A weight that is unknown stays blank. */
  kilograms(value: number | null): string
  time(instant: number): string
  /** From `2027-06-01`. */
  day(day: string): string
}

export function wordingFor(language: Language, timeZone: string): Wording {
  const locale = language === 'en' ? 'en-GB' : 'de-DE'
  const numbers = new Intl.NumberFormat(locale)
  const weights = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 2 })
  const times = new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'medium', timeStyle: 'short' })
  const days = new Intl.DateTimeFormat(locale, { timeZone: 'UTC', dateStyle: 'medium' })
  return {
    language,
    t: (key, params) => translate(language, `papers:${key}`, params),
    number: (value) => numbers.format(value),
    kilograms: (value) => (value === null ? '' : `${weights.format(value)} kg`),
    day: (day) => days.format(new Date(day)),
    time: (instant) => times.format(instant),
  }
}
