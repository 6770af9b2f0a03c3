import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import { useApiQuery } from '@renderer/api/use-api'
import { useHasRole } from '@renderer/session/session'
import { useMayBook } from '@renderer/session/use-may-book'
import { useDates } from '@renderer/text/dates'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { QueryState } from '@renderer/ui/basics/query-state'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { DayRange, periodIn } from '../events/day-range'
import { isEditable } from '../events/event-rules'
import { NewEventButton } from '../events/new-event-button'
import { OPEN_STATUSES } from '../events/phase-filter'
import { useCart } from '../lines/use-cart'
import { Catalogue } from './catalogue'

function EventCatalogue({ event }: { event: Event }): ReactNode {
  const cart = useCart(event.id)
  const isCrew = useHasRole('staff')
  if (useMayBook() && isEditable(event, isCrew)) return <Catalogue booking={{ event, cart }} />
  return <Catalogue period={{ from: event.shipment_to_start_at, to: event.shipment_from_end_at }} />
}

export default function CataloguePage(): ReactNode {
  const { t } = useTranslation('booking')
  const dates = useDates()
  const state = useListState()
  const eventId = state.getNumber('event')
  const event = useApiQuery('GET events/{id}', { params: { id: eventId ?? 0 }, enabled: Boolean(eventId) })
  const { from, to = from && dates.inZone(from).plus({ days: 1 }).toUTC().toISO() } = periodIn(state, dates)
  const period = from && to && from < to ? { from, to } : undefined
  const days = new URLSearchParams(period && { from: state.get('from') ?? '', to: state.get('to') ?? '' })

  return (
    <Page
      title={t('shell:menu.articles')}
      actions={
        eventId ? (
          <LinkButton type="primary" to={`/events/cart/${eventId}`}>
            {t('cart.titleWithCount', { count: event.data?.totals.lines ?? 0 })}
          </LinkButton>
        ) : (
          <NewEventButton query={days} />
        )
      }
    >
      <div className="panel row">
        <span>{t('catalogue.when')}</span>
        <RemoteSelect
          route="GET events"
          className="catalogue-event"
          query={{ status: OPEN_STATUSES, sort: 'start_at' }}
          labelOf={({ name, start_at }) => `${name} (${dates.date(start_at)})`}
          aria-label={t('event')}
          placeholder={t('catalogue.chooseEvent')}
          value={eventId}
          onChange={(id?: number) => state.set({ event: id })}
        />
        {!eventId && <DayRange state={state} />}
      </div>
      {!eventId && from && !period && <Alert showIcon type="error" title={t('catalogue.periodOrder')} />}
      {eventId ? (
        <QueryState query={event}>{(data) => <EventCatalogue key={data.id} event={data} />}</QueryState>
      ) : (
        <Catalogue period={period} />
      )}
    </Page>
  )
}
