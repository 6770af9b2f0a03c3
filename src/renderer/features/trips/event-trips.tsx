import './trips.css'
import { DeleteOutlined, EditOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Popconfirm, Tag } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Trip } from '@shared/api/trips'
import { LIMITS } from '@shared/limits'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { tripName } from '@renderer/desk/core/wording'
import { useDates } from '@renderer/text/dates'
import { loadText } from '@renderer/text/trip-text'
import { IconButton } from '@renderer/ui/basics/icon-button'
import type { SlotProps } from '@renderer/ui/basics/slot'
import { TripDialog } from '@renderer/ui/dialogs/trip-dialog'
import { TripNoteButton } from '@renderer/ui/printing/trip-note-button'

function TripRow({ trip, onEdit }: { trip: Trip; onEdit: () => void }): ReactNode {
  const { t } = useTranslation('trips')
  const dates = useDates()
  const remove = useApiMutation('DELETE trips/{id}', { params: { id: trip.id } })
  const { departed_at, planned_at, load, payload, signed_by, deposit } = trip
  const facts = [
    trip.kind === 'collection' && trip.name && t('kind.collection'),
    trip.vehicle?.name,
    trip.driver?.name,
    departed_at
      ? t('leftAt', { time: dates.dateTime(departed_at) })
      : planned_at && dates.dateTime(planned_at),
  ]
  const lines = [
    facts.filter(Boolean).join(' · '),
    load.pieces + load.cases > 0 && loadText(load, payload),
    signed_by && t('signedBy', { name: signed_by }),
    deposit && `${t('deposit')}: ${deposit}`,
  ]
  return (
    <li>
      <div>
        <strong>{tripName(trip)}</strong>{' '}
        {load.weight > (payload ?? Infinity) && <Tag color="error">{t('overloaded')}</Tag>}
        <div className="muted plain-text">{lines.filter(Boolean).join('\n')}</div>
      </div>
      <TripNoteButton size="small" tripId={trip.id} number={trip.document_number} />
      <IconButton Icon={EditOutlined} label={t('edit')} onClick={onEdit} />
      {!departed_at && (
        <Popconfirm
          title={t('removeQuestion')}
          description={t('removeHint')}
          okText={t('common:remove')}
          onConfirm={() => remove.mutate({})}
        >
          <IconButton Icon={DeleteOutlined} label={t('remove')} loading={remove.isPending} />
        </Popconfirm>
      )}
    </li>
  )
}

/** On an event's page. Until a trip is planned it is one button. */
export default function EventTrips({ event }: SlotProps['eventPanels']): ReactNode {
  const { t } = useTranslation('trips')
  const [edited, setEdited] = useState<{ trip?: Trip }>()
  const query = useApiQuery('GET events/{id}/trips', {
    params: { id: event.id },
    query: { per_page: LIMITS.perPage },
    quiet: true,
  })
  const trips = query.data?.data ?? []
  const isOver = event.archived || event.status === 'closed' || event.status === 'cancelled'
  const add = !isOver && (
    <Button icon={<PlusOutlined aria-hidden />} onClick={() => setEdited({})}>
      {t('add')}
    </Button>
  )
  if (!query.data) return null
  return (
    <>
      {trips.some(({ name, deposit }) => name || deposit) ? (
        <section className="panel">
          <h2>{t('trips')}</h2>
          <ul className="event-trips">
            {trips.map((trip) => (
              <TripRow key={trip.id} trip={trip} onEdit={() => setEdited({ trip })} />
            ))}
          </ul>
          {add}
        </section>
      ) : (
        add && (
          <section className="panel">
            <h2>{t('trips')}</h2>
            {add}
          </section>
        )
      )}
      {edited && (
        <TripDialog
          eventId={event.id}
          trip={edited.trip}
          count={trips.length}
          onClose={() => setEdited(undefined)}
        />
      )}
    </>
  )
}
