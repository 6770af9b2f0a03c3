import { DateTime } from 'luxon'
import { useMemo } from 'react'
import { usePreferences } from '@renderer/session/preferences'
import { useSetting } from '@renderer/session/settings'

/** ISO 8601, or milliseconds. */
type Instant = string | number

export interface Dates {
  zone: string
  locale: string
  /** The instant on the firm's clock. A date without a time stays that date. */
  inZone(instant: Instant): DateTime
  date(instant: Instant): string
  time(instant: Instant): string
  dateTime(instant: Instant): string
  period(from: Instant, to: Instant): string
  relative(instant: Instant): string
}

const DATE = { day: '2-digit', month: '2-digit', year: 'numeric' } as const
const TIME = { hour: '2-digit', minute: '2-digit' } as const

export function datesIn(zone: string, locale: string): Dates {
  const inZone = (instant: Instant): DateTime =>
    typeof instant === 'number'
      ? DateTime.fromMillis(instant, { zone, locale })
      : DateTime.fromISO(instant, { zone, locale })
  const time = (instant: Instant): string => inZone(instant).toLocaleString(TIME)
  const dateTime = (instant: Instant): string => inZone(instant).toLocaleString({ ...DATE, ...TIME })
  return {
    zone,
    locale,
    inZone,
    time,
    dateTime,
    date: (instant) => inZone(instant).toLocaleString(DATE),
    period: (from, to) =>
      `${dateTime(from)} – ${inZone(from).hasSame(inZone(to), 'day') ? time(to) : dateTime(to)}`,
    relative: (instant) => inZone(instant).toRelative() ?? '',
  }
}

/** Dates in the firm's time zone, whatever this device's is. */
export function useDates(): Dates {
  const zone = useSetting('general.timeZone', 'Europe/Berlin')
  const locale = usePreferences(({ language }) => (language === 'de' ? 'de-DE' : 'en-GB'))
  return useMemo(() => datesIn(zone, locale), [zone, locale])
}
