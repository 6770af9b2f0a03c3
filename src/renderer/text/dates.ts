import { DateTime } from 'luxon'
import { useMemo } from 'react'
import { USUAL_TIME_ZONE } from '@shared/limits'
import { usePreferences } from '@renderer/device/preferences'
import { readSetting, useSetting } from '@renderer/session/settings'

/** ISO 8601, or milliseconds. */
type Instant = string | number

export interface Dates {
  zone: string
  /** The instant on the firm's clock. A date without a time stays that date. */
  inZone(instant: Instant): DateTime
  date(instant: Instant): string
  time(instant: Instant): string
  dateTime(instant: Instant): string
  period(from: Instant, to: Instant): string
}

const LOCALES = { de: 'de-DE', en: 'en-GB' }
const DATE = { day: '2-digit', month: '2-digit', year: 'numeric' } as const
const TIME = { hour: '2-digit', minute: '2-digit' } as const

function datesIn(zone: string, locale: string): Dates {
  const inZone = (instant: Instant): DateTime =>
    typeof instant === 'number'
      ? DateTime.fromMillis(instant, { zone, locale })
      : DateTime.fromISO(instant, { zone, locale })
  const time = (instant: Instant): string => inZone(instant).toLocaleString(TIME)
  const dateTime = (instant: Instant): string => inZone(instant).toLocaleString({ ...DATE, ...TIME })
  return {
    zone,
    inZone,
    time,
    dateTime,
    date: (instant) => inZone(instant).toLocaleString(DATE),
    period: (from, to) =>
      `${dateTime(from)} – ${inZone(from).hasSame(inZone(to), 'day') ? time(to) : dateTime(to)}`,
  }
}

/** Dates in the firm's time zone, whatever this device's is. */
export function useDates(): Dates {
  const zone = useSetting('general.timeZone', USUAL_TIME_ZONE)
  const locale = usePreferences(({ language }) => LOCALES[language])
  return useMemo(() => datesIn(zone, locale), [zone, locale])
}

/** For code outside React. */
export function firmDates(): Dates {
  const { language } = usePreferences.getState()
  return datesIn(readSetting('general.timeZone', USUAL_TIME_ZONE), LOCALES[language])
}
