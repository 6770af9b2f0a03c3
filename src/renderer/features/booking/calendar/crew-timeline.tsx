import './calendar.css'
import { useQuery } from '@tanstack/react-query'
import type { DateTime } from 'luxon'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Assignment } from '@shared/api/assignments'
import { dayAfter, dayOf } from '@shared/care/days'
import { groupBy } from '@shared/iterables'
import { allOf } from '@renderer/api/each-page'
import { useDates } from '@renderer/text/dates'
import { isDay } from '@renderer/text/day-and-time-text'
import { QueryState } from '@renderer/ui/basics/query-state'
import { useListState } from '@renderer/ui/list/use-list-state'
import { DayFilter } from '../events/day-range'
import { StepButtons, type Step } from './step-buttons'

const DAYS = 7
const HEADING = { weekday: 'short', day: 'numeric', month: 'numeric' } as const
const STEP_DAYS = { prev: -DAYS, next: DAYS }

function Shift({ shift, day }: { shift: Assignment; day: DateTime }): ReactNode {
  const { t } = useTranslation('crew')
  const dates = useDates()
  const [from, until] = [shift.start_at, shift.end_at].map(
    (instant) => dates.inZone(instant).hasSame(day, 'day') && dates.time(instant),
  )
  const times =
    from && until
      ? `${from} – ${until}`
      : from
        ? t('fromTime', { time: from })
        : until && t('untilTime', { time: until })
  const hasClash = shift.clashes.length > 0
  return (
    <Link to={`/events/${shift.event.id}`} data-clash={hasClash}>
      <strong>{shift.event.name}</strong>
      {[shift.role, times, hasClash && t('clashes')].filter(Boolean).join(' · ')}
    </Link>
  )
}

/** People by days: who works what, and who is free. */
export function CrewTimeline(): ReactNode {
  const { t } = useTranslation('crew')
  const dates = useDates()
  const state = useListState()
  const [today] = useState(() => dayOf(Date.now(), dates.zone))
  const given = state.get('from') ?? ''
  const from = isDay(given) ? given : today
  const dayAt = (days: number): DateTime => dates.inZone(from).plus({ days })
  const days = Array.from({ length: DAYS }, (_, index) => dayAt(index))
  const period = { from: dayAt(0).toISO() ?? '', to: dayAt(DAYS).toISO() ?? '' }
  const query = useQuery({
    queryKey: ['GET assignments', period],
    queryFn: () => Promise.all([allOf('GET crew', {}), allOf('GET assignments', period)]),
  })
  const go = (step: Step): void =>
    state.set({ from: step === 'today' ? null : dayAfter(from, { days: STEP_DAYS[step] }) })
  const isOn =
    (day: DateTime) =>
    (shift: Assignment): boolean =>
      Date.parse(shift.start_at) < +day.plus({ days: 1 }) && Date.parse(shift.end_at) > +day

  return (
    <div className="panel">
      <div className="list-toolbar">
        <StepButtons onStep={go} />
        <DayFilter name="from" state={state} fallback={today} />
      </div>
      <QueryState query={query}>
        {([people, shifts]) => {
          const shiftsOf = groupBy(shifts, (shift) => shift.user.id)
          return (
            <div className="timeline-scroller" role="region" aria-label={t('byPerson')} tabIndex={0}>
              <table className="availability-timeline crew-timeline">
                <thead>
                  <tr>
                    <th scope="col">{t('person')}</th>
                    {days.map((day) => (
                      <th key={+day} scope="col" data-weekend={day.weekday > 5}>
                        {day.toLocaleString(HEADING)}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {people.map(({ id, name }) => (
                    <tr key={id}>
                      <th scope="row">{name}</th>
                      {days.map((day) => (
                        <td key={+day}>
                          {shiftsOf
                            .get(id)
                            ?.filter(isOn(day))
                            .map((shift) => (
                              <Shift key={shift.id} shift={shift} day={day} />
                            ))}
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
              {shifts.length === 0 && <p className="muted">{t('nobody')}</p>}
            </div>
          )
        }}
      </QueryState>
    </div>
  )
}
