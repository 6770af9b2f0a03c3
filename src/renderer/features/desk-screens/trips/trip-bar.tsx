import './trips.css'
import { CheckOutlined, PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { Fragment, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { EventState, TripState } from '@shared/api/replica'
import type { Trip } from '@shared/api/trips'
import type { Cargo } from '@shared/stock/things'
import { figuresOf, NO_LOADING } from '@shared/trips/loading'
import { figuresText, tripName } from '@renderer/desk/core/wording'
import { chooseTrip } from '@renderer/desk/trips/choose-trip'
import { atDesk } from '@renderer/desk/use-desk'
import { useSession, useUser } from '@renderer/session/session'
import { useDates } from '@renderer/text/dates'
import { TripDialog } from '@renderer/ui/dialogs/trip-dialog'

export function AddTripButton({ event: { id, trips = [], status } }: { event: EventState }): ReactNode {
  const { t } = useTranslation('trips')
  const [isOpen, setIsOpen] = useState(false)
  const isOnline = useSession((session) => session.isOnline)
  const isDeskOnly = useUser().is_desk_only
  const choose = ({ code }: Trip): void =>
    atDesk(async (desk) => {
      await desk.station.catchUp()
      await desk.station.update()
      chooseTrip(desk, id, code)
    })
  if (isDeskOnly || status === 'closed' || status === 'cancelled') return null
  return (
    <>
      <Button
        type="text"
        icon={<PlusOutlined aria-hidden />}
        disabled={!isOnline}
        title={t(isOnline ? 'add' : 'addOffline')}
        onClick={() => setIsOpen(true)}
      >
        {t('trip')}
      </Button>
      {isOpen && (
        <TripDialog eventId={id} count={trips.length} onSaved={choose} onClose={() => setIsOpen(false)} />
      )}
    </>
  )
}

/** Where the tab is narrow, the line breaks between the count and the weight. */
function Figures({ text }: { text: string }): ReactNode {
  return text.split(/(?<=,) /).map((part, at) => (
    <Fragment key={at}>
      {at > 0 && ' '}
      <span className="unbroken">{part}</span>
    </Fragment>
  ))
}

interface TripBarProps {
  event: EventState
  here: Cargo[]
  shown: TripState | undefined
  /** For one that has left. An open one is chosen for loading. */
  onShow: (trip: TripState | undefined) => void
}

export function TripBar({ event, here, shown, onShow }: TripBarProps): ReactNode {
  const { t } = useTranslation('trips')
  const dates = useDates()

  function choose(trip: TripState): void {
    const isOpen = trip.departed_at === null
    onShow(isOpen || trip === shown ? undefined : trip)
    if (isOpen) atDesk((desk) => chooseTrip(desk, event.id, trip.code))
  }

  return (
    <div className="trip-bar" role="group" aria-label={t('trips')}>
      {event.trips?.map((trip, index) => {
        const figures = trip.departed_at === null ? figuresOf(here, event.loading ?? NO_LOADING, trip) : null
        return (
          <button
            type="button"
            key={index}
            className="trip-tab"
            aria-pressed={trip === shown}
            onClick={() => choose(trip)}
          >
            <strong>
              {!figures && <CheckOutlined aria-hidden />} {tripName(trip)}
            </strong>
            <small className={figures?.is_overloaded ? 'line-warning' : undefined}>
              {figures ? (
                <Figures text={figuresText(figures)} />
              ) : (
                t('leftAt', { time: dates.dateTime(trip.departed_at ?? 0) })
              )}
            </small>
          </button>
        )
      })}
      <AddTripButton event={event} />
    </div>
  )
}
