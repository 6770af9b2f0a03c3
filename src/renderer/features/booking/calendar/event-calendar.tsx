import './calendar.css'
import type { DatesSetArg, EventInput } from '@fullcalendar/core'
import de from '@fullcalendar/core/locales/de'
import enGb from '@fullcalendar/core/locales/en-gb'
import dayGrid from '@fullcalendar/daygrid'
import list from '@fullcalendar/list'
import luxon from '@fullcalendar/luxon3'
import FullCalendar from '@fullcalendar/react'
import { Alert, Segmented } from 'antd'
import { useMemo, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { Event } from '@shared/api/events'
import { mapDates, phasesOf } from '@shared/events/dates'
import { EVENT_STATUSES } from '@shared/events/status'
import { LIMITS } from '@shared/limits'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { isDay } from '@renderer/text/day-and-time-text'
import { LoadError } from '@renderer/ui/basics/query-state'
import { useListState } from '@renderer/ui/list/use-list-state'
import { StepButtons, type Step } from './step-buttons'

const PLUGINS = [dayGrid, list, luxon]
const VIEWS = { month: 'dayGridMonth', week: 'dayGridWeek', list: 'listMonth' }
type View = keyof typeof VIEWS
const VIEW_NAMES = Object.keys(VIEWS) as View[]
/** Seven columns of text do not fit a phone. */
const NARROW_VIEWS = { ...VIEWS, week: 'listWeek' }
const SHOWN_STATUSES = EVENT_STATUSES.filter((status) => status !== 'cancelled').join()
const TIME = { hour: '2-digit', minute: '2-digit' } as const
const LEGEND = ['draft', 'requested', 'confirmed', 'running', 'overdue', 'closed'] as const

function lookOf({ status, is_overdue }: Event): (typeof LEGEND)[number] {
  return is_overdue ? 'overdue' : (LEGEND.find((look) => look === status) ?? 'running')
}

/** The month shows each event as one bar; the week and the list show its transport and assembly times. */
export function EventCalendar({ isForCrew = false }: { isForCrew?: boolean }): ReactNode {
  const { t, i18n } = useTranslation('booking')
  const dates = useDates()
  const navigate = useNavigate()
  const state = useListState()
  const calendar = useRef<FullCalendar>(null)
  const [shown, setShown] = useState<{ from: string; to: string; title: string }>()
  const [views] = useState(window.innerWidth < 768 ? NARROW_VIEWS : VIEWS)
  const [view, setView] = useState<View>(
    VIEW_NAMES.find((name) => name === state.get('view')) ?? (views === VIEWS ? 'month' : 'list'),
  )
  const [firstDay] = useState(isDay(state.get('day') ?? '') ? state.get('day') : undefined)
  const query = useApiQuery('GET events', {
    query: { from: shown?.from, to: shown?.to, status: SHOWN_STATUSES, per_page: LIMITS.perPage },
    enabled: shown !== undefined,
    keepPrevious: true,
  })
  const events = query.data?.data

  const entries = useMemo(
    () =>
      (events ?? []).flatMap((event): EventInput[] => {
        const look = lookOf(event)
        const name = isForCrew && event.customer ? `${event.name} · ${event.customer.name}` : event.name
        const entry = {
          url: `/events/${event.id}`,
          classNames: [`is-${look}`],
          hint: `${name} (${t(`desk:status.${event.status}`)})`,
        }
        if (view === 'month') {
          const [start, end] = isForCrew
            ? [event.shipment_to_start_at, event.shipment_from_end_at]
            : [event.start_at, event.end_at]
          return [{ ...entry, title: name, start, end }]
        }
        const phases = phasesOf(mapDates(event, (instant: string) => Date.parse(instant))).map(
          ({ phase, from, to }) => ({
            ...entry,
            title: phase === 'event' ? name : `${t(`phase.${phase}`)}: ${event.name}`,
            start: from,
            // A transport overnight would otherwise seem to fill two days.
            end: phase === 'event' || dates.inZone(from).hasSame(dates.inZone(to), 'day') ? to : undefined,
            classNames: [...entry.classNames, `phase-${phase}`],
          }),
        )
        if (event.shipment_from_end_at === event.end_at) return phases
        return [
          ...phases,
          { ...entry, title: `${t('phase.due')}: ${event.name}`, start: event.shipment_from_end_at },
        ]
      }),
    [events, view, isForCrew, t, dates],
  )

  function onShown({ start, end, view: { title } }: DatesSetArg): void {
    setShown({ from: start.toISOString(), to: end.toISOString(), title })
  }
  function go(step: Step): void {
    const api = calendar.current?.getApi()
    api?.[step]()
    state.set({ day: api?.formatIso(api.getDate(), true) })
  }
  function switchTo(next: View): void {
    setView(next)
    calendar.current?.getApi().changeView(views[next])
    state.set({ view: next })
  }

  return (
    <div className="panel stack event-calendar">
      <div className="row">
        <StepButtons onStep={go} />
        <h2 aria-live="polite">{shown?.title ?? t('common:loading')}</h2>
        <Segmented<View>
          className="push-right"
          aria-label={t('cart.view')}
          value={view}
          onChange={switchTo}
          options={VIEW_NAMES.map((value) => ({ value, label: t(`calendar.${value}`) }))}
        />
      </div>
      {query.isError && <LoadError error={query.error} onRetry={query.refetch} />}
      {query.data && query.data.meta.total > LIMITS.perPage && (
        <Alert showIcon type="warning" title={t('calendar.tooMany', { count: LIMITS.perPage })} />
      )}
      <FullCalendar
        ref={calendar}
        plugins={PLUGINS}
        initialView={views[view]}
        initialDate={firstDay}
        locale={i18n.language === 'en' ? enGb : de}
        timeZone={dates.zone}
        headerToolbar={false}
        height="auto"
        displayEventTime={view !== 'month'}
        displayEventEnd={views[view].startsWith('list')}
        defaultTimedEventDuration={{ milliseconds: 1 }}
        eventOrder="start,title"
        eventOrderStrict
        fixedWeekCount={false}
        eventDisplay="block"
        eventTimeFormat={TIME}
        noEventsText={t(query.data ? 'calendar.empty' : 'common:loading')}
        events={entries}
        datesSet={onShown}
        eventDidMount={({ el, event }) => el.setAttribute('title', event.extendedProps.hint as string)}
        eventClick={({ event, jsEvent }) => {
          jsEvent.preventDefault()
          void navigate(event.url)
        }}
      />
      <div className="row calendar-legend">
        {LEGEND.map((look) => (
          <span key={look} className={`is-${look}`}>
            {t([`calendar.${look}`, `desk:status.${look}`])}
          </span>
        ))}
      </div>
    </div>
  )
}
