import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import { EVENT_DATES, mapDates } from '@shared/events/dates'
import { api } from '@renderer/api/api'
import { queryClient } from '@renderer/api/transport/query-client'
import { useHasRole } from '@renderer/session/session'
import { useMayBook } from '@renderer/session/use-may-book'
import { useDates } from '@renderer/text/dates'
import { Slot } from '@renderer/ui/basics/slot'
import { PageForm } from '@renderer/ui/form/page-form'
import { EventAttachments } from './event-attachments'
import { EventCrew } from './event-crew'
import { EventFields } from './event-fields'
import { EventFrame } from './event-frame'
import { EventHistory } from './event-history'
import { isEditable } from './event-rules'
import { EventTimeline } from './event-timeline'
import { bodyOf, valuesOf, type EventValues } from './event-values'
import { useOverride } from './use-override'

function EventFacts({ event }: { event: Event }): ReactNode {
  const { t } = useTranslation('booking')
  const dates = useDates()
  const facts = [
    ...EVENT_DATES.map((name) => [t(`dates.${name}`), dates.dateTime(event[name])]),
    ...(['event_type', 'address', 'notes', 'contact_name', 'contact_phone', 'internal_notes'] as const).map(
      (name) => [t(`field.${name}`), event[name]],
    ),
    [t('field.responsible_id'), event.responsible?.name],
  ]
  return (
    <section className="panel">
      <EventTimeline dates={mapDates(event, (instant: string) => Date.parse(instant))} />
      <dl className="event-facts">
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label}>
              <dt className="muted">{label}</dt>
              <dd className="plain-text">{value}</dd>
            </div>
          ))}
      </dl>
    </section>
  )
}

/** Until someone types, the form follows the server. From then on it keeps to what it was filled from. */
function EventDetails({ event }: { event: Event }): ReactNode {
  const { zone } = useDates()
  const isCrew = useHasRole('staff')
  const mayBook = useMayBook()
  const override = useOverride()
  const [editedFrom, setEditedFrom] = useState<Event>()
  const [reloads, setReloads] = useState(0)
  const base = editedFrom ?? event
  const initial = valuesOf(base, zone)
  if (!mayBook || !isEditable(base, isCrew)) return <EventFacts event={event} />

  const save = (values: EventValues): Promise<Event> =>
    override(async (allow_shortage) => {
      const call = { params: { id: event.id }, quiet: true }
      // The version also counts changes to the cart and the status, which are no conflict with this form.
      const latest = await api('GET events/{id}', call)
      const { version } = JSON.stringify(valuesOf(latest, zone)) === JSON.stringify(initial) ? latest : base
      const body = { ...bodyOf(values, zone, base), exact_dates: true, allow_shortage, version }
      return api('PUT events/{id}', { ...call, body })
    })
  async function reload(): Promise<void> {
    await queryClient.invalidateQueries()
    setEditedFrom(undefined)
    setReloads(reloads + 1)
  }
  return (
    <PageForm<EventValues, Event>
      key={`${reloads} ${JSON.stringify(initial)}`}
      initialValues={initial}
      onValuesChange={() => setEditedFrom(base)}
      onSubmit={save}
      onSaved={reload}
      onSavedAside={reload}
      onReload={reload}
    >
      <EventFields initial={initial} />
    </PageForm>
  )
}

export default function EventPage(): ReactNode {
  const isCrew = useHasRole('staff')
  return (
    <EventFrame tab="details">
      {(event) => (
        <div className="event-columns">
          <EventDetails event={event} />
          <div className="stack">
            {isCrew && <EventCrew event={event} />}
            {isCrew && <Slot name="eventPanels" event={event} />}
            <EventAttachments event={event} />
            <EventHistory eventId={event.id} />
          </div>
        </div>
      )}
    </EventFrame>
  )
}
