import './events.css'
import { Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Dates } from '@renderer/ui/dates'
import type { ListState } from '@renderer/ui/list/use-list-state'
import { isWholeDay } from './wall-clock'

/** The days `from` and `to` in the URL, both included, as instants on the firm's clock. */
export function periodIn(state: ListState, dates: Dates): { from?: string; to?: string } {
  const startOf = (name: string, days: number): string | undefined => {
    const day = state.get(name) ?? ''
    return (isWholeDay(day) && dates.inZone(day).plus({ days }).toUTC().toISO()) || undefined
  }
  return { from: startOf('from', 0), to: startOf('to', 1) }
}

interface DayInputProps {
  name: 'from' | 'to'
  state: ListState
  fallback?: string
}

export function DayInput({ name, state, fallback = '' }: DayInputProps): ReactNode {
  const { t } = useTranslation('booking')
  // The URL follows a moment later, too late for a date that is half typed.
  const [typed, setTyped] = useState<string>()
  return (
    <Input
      type="date"
      className="day-input"
      max="2999-12-31"
      prefix={<span className="muted">{t(`filter.${name}`)}</span>}
      aria-label={t(`filter.${name}`)}
      value={typed ?? state.get(name) ?? fallback}
      onBlur={() => setTyped(undefined)}
      onChange={({ target: { value } }) => {
        setTyped(value)
        state.set({ [name]: isWholeDay(value) ? value : null })
      }}
    />
  )
}

export function DayRange({ state }: { state: ListState }): ReactNode {
  return (
    <div className="day-range">
      <DayInput name="from" state={state} />
      <DayInput name="to" state={state} />
    </div>
  )
}
