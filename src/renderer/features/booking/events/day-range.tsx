import './events.css'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Dates } from '@renderer/text/dates'
import { isDay } from '@renderer/text/day-and-time-text'
import { DayInput } from '@renderer/ui/form/day-and-time-input'
import type { ListState } from '@renderer/ui/list/use-list-state'

/** The days `from` and `to` in the URL, both included, as instants on the firm's clock. */
export function periodIn(state: ListState, dates: Dates): { from?: string; to?: string } {
  const startOf = (name: string, days: number): string | undefined => {
    const day = state.get(name) ?? ''
    return (isDay(day) && dates.inZone(day).plus({ days }).toUTC().toISO()) || undefined
  }
  return { from: startOf('from', 0), to: startOf('to', 1) }
}

interface DayFilterProps {
  name: 'from' | 'to'
  state: ListState
  fallback?: string
}

export function DayFilter({ name, state, fallback = '' }: DayFilterProps): ReactNode {
  const { t } = useTranslation('booking')
  return (
    <DayInput
      className="day-filter"
      prefix={<span className="muted">{t(`filter.${name}`)}</span>}
      aria-label={t(`filter.${name}`)}
      value={state.get(name) ?? fallback}
      onChange={(day) => state.set({ [name]: isDay(day) ? day : null })}
    />
  )
}

export function DayRange({ state }: { state: ListState }): ReactNode {
  return (
    <div className="day-range">
      <DayFilter name="from" state={state} />
      <DayFilter name="to" state={state} />
    </div>
  )
}
