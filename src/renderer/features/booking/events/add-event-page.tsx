import './events.css'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { Event } from '@shared/api/events'
import { useSaveRecord } from '@renderer/api/resources'
import { useApiQuery } from '@renderer/api/use-api'
import { useHasRole, useUser } from '@renderer/session/session'
import { useDates } from '@renderer/text/dates'
import { isDay } from '@renderer/text/day-and-time-text'
import { QueryState } from '@renderer/ui/basics/query-state'
import { PageForm } from '@renderer/ui/form/page-form'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { EventFields } from './event-fields'
import { bodyOf, NEW_EVENT, valuesOf, type EventValues } from './event-values'

function AddEventForm({ initial, original }: { initial: EventValues; original?: Event }): ReactNode {
  const { t } = useTranslation('booking')
  const { zone } = useDates()
  const saveRecord = useSaveRecord()
  const navigate = useNavigate()
  return (
    <PageForm<EventValues, Event>
      initialValues={initial}
      submitLabel={t('add.next')}
      isSilent
      onSubmit={(values) =>
        saveRecord('events', undefined, { ...bodyOf(values, zone, original), copy_of: original?.id })
      }
      onSaved={(event) => navigate(`/events/cart/${event.id}`, { replace: true })}
    >
      <EventFields isNew initial={initial} />
    </PageForm>
  )
}

/** `copy` names an event to start from; `from` and `to` are days chosen in the calendar or the catalogue. */
export default function AddEventPage(): ReactNode {
  const { t } = useTranslation('booking')
  const { zone } = useDates()
  const params = useListState()
  const { id: userId, role } = useUser()
  const copyId = params.getNumber('copy')
  const original = useApiQuery('GET events/{id}', { params: { id: copyId ?? 0 }, enabled: Boolean(copyId) })
  const [from = '', to = from] = [params.get('from'), params.get('to')].filter((day) => isDay(day ?? ''))
  const blank = {
    ...NEW_EVENT,
    responsible_id: role === 'user' ? null : userId,
    customer_id: params.getNumber('customer_id'),
    start_at: { ...NEW_EVENT.start_at, day: from },
    end_at: { ...NEW_EVENT.end_at, day: to },
  }
  return (
    <Page
      title={t('shell:menu.newEvent')}
      subtitle={original.data ? t('add.copyOf', { name: original.data.name }) : t('add.hint')}
      backTo={useHasRole('staff') ? '/staff/events' : '/events'}
    >
      {copyId ? (
        <QueryState query={original}>
          {(event) => <AddEventForm key={event.id} original={event} initial={valuesOf(event, zone)} />}
        </QueryState>
      ) : (
        <AddEventForm initial={blank} />
      )}
    </Page>
  )
}
