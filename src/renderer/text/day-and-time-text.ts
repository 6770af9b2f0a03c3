// Reading what a person types as a day or a time. In both languages the day comes before the month.
import { DateTime } from 'luxon'

const DAY_PATTERNS = [
  /^(?<day>\d\d?)[./, -]+(?<month>\d\d?)[./, -]+(?<year>\d\d|\d{4})$/,
  /^(?<day>\d\d)(?<month>\d\d)(?<year>\d\d|\d{4})$/,
  /^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)$/,
]
const TIME_PATTERN = /^(\d\d?)(?:[:., ]?(\d\d))?$/

/** Such as `2027-07-01`, in a year that an event can have. */
export function isDay(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && DateTime.fromISO(text).isValid
}

/** `1.7.27`, `01/07/2027` and `01072027` all read as `2027-07-01`. */
export function readDay(typed: string): string | null {
  const parts = DAY_PATTERNS.map((pattern) => pattern.exec(typed.trim())?.groups).find(Boolean)
  const { day = '', month = '', year = '' } = parts ?? {}
  const read = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  return isDay(read) ? read : null
}

/** `9:30`, `9.30` and `930` all read as `09:30`, and `9` as `09:00`. */
export function readTime(typed: string): string | null {
  const [, hour, minute = '00'] = TIME_PATTERN.exec(typed.trim()) ?? []
  return hour && Number(hour) < 24 && Number(minute) < 60 ? `${hour.padStart(2, '0')}:${minute}` : null
}
