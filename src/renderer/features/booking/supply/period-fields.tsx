import '../events/events.css'
import type { ReactNode } from 'react'
import { MINUTE_MS } from '@shared/durations'
import { DateField } from '../events/date-fields'
import { toInstant, toWallClock, type WallClock } from '@renderer/text/wall-clock'

type Period<End> = { start_at: End; end_at: End }
export type PeriodValues = Period<WallClock>

/** A form has no seconds, and a period that ended a few too early would not cover its event. */
export function periodValues({ start_at, end_at }: Period<string>, zone: string): PeriodValues {
  const end = new Date(Math.ceil(Date.parse(end_at) / MINUTE_MS) * MINUTE_MS).toISOString()
  return { start_at: toWallClock(start_at, zone), end_at: toWallClock(end, zone) }
}

export function periodBody({ start_at, end_at }: PeriodValues, zone: string): Period<string> {
  return { start_at: toInstant(start_at, zone) ?? '', end_at: toInstant(end_at, zone) ?? '' }
}

export const NO_PERIOD: PeriodValues = {
  start_at: { day: '', time: '08:00' },
  end_at: { day: '', time: '16:00' },
}

export function PeriodFields(): ReactNode {
  return (
    <div className="date-grid">
      <DateField name="start_at" />
      <DateField name="end_at" />
    </div>
  )
}
