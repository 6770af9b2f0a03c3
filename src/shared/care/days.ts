// Dates without a time, as `2027-06-01`, on the firm's calendar.
import { DateTime } from 'luxon'

export function dayOf(instant: number, zone: string): string {
  return DateTime.fromMillis(instant, { zone }).toFormat('yyyy-MM-dd')
}

export function dayAfter(day: string, span: { days: number } | { months: number }): string {
  return DateTime.fromISO(day, { zone: 'utc' }).plus(span).toFormat('yyyy-MM-dd')
}

export function startOfDay(day: string, zone: string): number {
  return DateTime.fromISO(day, { zone }).toMillis()
}

export function endOfDay(day: string, zone: string): number {
  return DateTime.fromISO(day, { zone }).endOf('day').toMillis()
}
