import './events.css'
import { Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { useWarehouseFilter, WarehouseFilter } from '@renderer/ui/list/warehouse-filter'
import { Page } from '@renderer/ui/page/page'
import { DayRange, periodIn } from './day-range'
import { EventMenu, NextStep } from './event-actions'
import { EventProgress } from './event-progress'
import { NewEventButton } from './new-event-button'
import { PhaseFilter, phaseQuery, sortForPhase } from './phase-filter'
import { StatusTag } from './status-tag'

export default function CrewEventsPage(): ReactNode {
  const { t } = useTranslation('booking')
  const dates = useDates()
  const state = useListState()
  const customer_id = state.getNumber('customer_id')
  const short = useApiQuery('GET overview/short-events', { quiet: true }).data?.data
  const shortOf = (id: number): number => short?.find(({ event_id }) => event_id === id)?.articles ?? 0
  return (
    <Page title={t('shell:menu.events')} actions={<NewEventButton />}>
      <RecordList
        route="GET events"
        query={{
          ...phaseQuery(state),
          ...periodIn(state, dates),
          customer_id,
          warehouse_id: useWarehouseFilter(),
        }}
        defaultSort={sortForPhase(state, 'shipment_to_start_at')}
        searchPlaceholder={t('filter.search')}
        empty={t('eventsEmpty')}
        filters={
          <>
            <PhaseFilter state={state} />
            <RemoteSelect
              route="GET customers"
              className="list-filter narrow-filter"
              aria-label={t('field.customer_id')}
              placeholder={t('field.customer_id')}
              popupMatchSelectWidth={280}
              value={customer_id}
              onChange={(id?: number) => state.set({ customer_id: id })}
            />
            <WarehouseFilter />
            <DayRange state={state} />
          </>
        }
        columns={[
          {
            title: t('event'),
            sort: 'name',
            render: (event) => (
              <NameCell
                to={`/events/cart/${event.id}`}
                name={event.name}
                note={[t('number', event), event.customer?.name].filter(Boolean).join(' · ')}
              />
            ),
          },
          {
            title: t('filter.phase'),
            render: (event) => (
              <div className="event-marks">
                <StatusTag event={event} />
                {shortOf(event.id) > 0 && (
                  <Tag color="error" title={t('cart.short', { count: shortOf(event.id) })}>
                    {t('shortage.tag')}
                  </Tag>
                )}
              </div>
            ),
          },
          {
            title: t('column.out'),
            sort: 'shipment_to_start_at',
            responsive: ['sm'],
            render: (event) => <span className="unbroken">{dates.dateTime(event.shipment_to_start_at)}</span>,
          },
          {
            title: t('dates.start_at'),
            sort: 'start_at',
            responsive: ['xxl'],
            render: (event) => <span className="unbroken">{dates.dateTime(event.start_at)}</span>,
          },
          {
            title: t('column.back'),
            sort: 'shipment_from_end_at',
            responsive: ['xl'],
            render: (event) => <span className="unbroken">{dates.dateTime(event.shipment_from_end_at)}</span>,
          },
          {
            title: t('progress.title'),
            responsive: ['md'],
            render: (event) => <EventProgress status={event.status} counts={event.totals} />,
          },
        ]}
        rowActions={(event) => (
          <div className="event-row-actions">
            <NextStep event={event} size="small" />
            <EventMenu event={event} size="small" />
          </div>
        )}
      />
    </Page>
  )
}
