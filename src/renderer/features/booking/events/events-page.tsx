import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { EventMenu } from './event-actions'
import { EventCard } from './event-card'
import { EventProgress } from './event-progress'
import { NewEventButton } from './new-event-button'
import { OPEN_STATUSES, PhaseFilter, phaseQuery, sortForPhase } from './phase-filter'

export default function EventsPage(): ReactNode {
  const { t } = useTranslation('booking')
  const state = useListState()
  const query = phaseQuery(state)
  return (
    <Page title={t('shell:menu.events')} actions={<NewEventButton />}>
      <RecordList
        route="GET events"
        query={{ ...query, with_declined: query.status === OPEN_STATUSES }}
        defaultSort={sortForPhase(state, 'start_at')}
        empty={t('eventsEmpty')}
        filters={<PhaseFilter state={state} />}
        columns={[
          { title: t('event'), sort: 'start_at', render: (event) => <EventCard event={event} /> },
          { title: t('field.event_type'), responsive: ['md'], render: (event) => event.event_type },
          {
            title: t('field.address'),
            responsive: ['lg'],
            render: (event) => <span className="plain-text">{event.address}</span>,
          },
          {
            title: t('progress.title'),
            responsive: ['sm'],
            render: (event) => <EventProgress status={event.status} counts={event.totals} />,
          },
        ]}
        rowActions={(event) => <EventMenu event={event} />}
      />
    </Page>
  )
}
