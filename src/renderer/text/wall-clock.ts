import { DateTime } from 'luxon'

/** A day and a time as the firm's clock shows them, the way that `DayInput` and `TimeInput` hold them. */
export interface WallClock {
  day: string
  time: string
}

export function toWallClock(instant: string, zone: string): WallClock {
  const at = DateTime.fromISO(instant, { zone })
  return { day: at.toFormat('yyyy-MM-dd'), time: at.toFormat('HH:mm') }
}

/** Null if it is incomplete, or lies in the hour that is skipped when the clocks go forward. */
export function toInstant({ day, time }: WallClock, zone: string): string | null {
  const at = DateTime.fromISO(`${day}T${time}`, { zone })
  return at.isValid && at.toFormat('HH:mm') === time ? at.toUTC().toISO() : null
}

/** Moves `day` by as many days as lie between `from` and `to`. */
export function moveAlong(day: string, from: string, to: string): string {
  const read = (text: string): DateTime => DateTime.fromISO(text, { zone: 'utc' })
  return read(day)
    .plus(read(to).diff(read(from), 'days'))
    .toFormat('yyyy-MM-dd')
}
