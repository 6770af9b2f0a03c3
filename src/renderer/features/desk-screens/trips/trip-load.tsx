import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { EventState } from '@shared/api/replica'
import { cargoAmong, thingsOf } from '@shared/stock/things'
import { dueOnSite, hereOf } from '@shared/trips/event-cargo'
import { countCargo, coveredBy, freeFor, NO_LOADING } from '@shared/trips/loading'
import { tripName } from '@renderer/desk/core/wording'
import { chosenTrip } from '@renderer/desk/trips/choose-trip'
import { useDesk } from '@renderer/desk/use-desk'
import type { Replica } from '@renderer/station/replica'
import { loadText } from '@renderer/text/trip-text'
import { TripNoteButton } from '@renderer/ui/printing/trip-note-button'
import { DeskList } from '../frame/desk-list'
import { CargoRows } from './cargo-rows'
import { HandoverButton } from './handover-button'
import { TripBar } from './trip-bar'

interface TripLoadProps {
  stock: Replica
  event: EventState
  action: ReactNode
  /** What is booked and not packed. */
  short: ReactNode
}

/** The loading check: what is still on the floor, and what is aboard which trip. */
export function TripLoad({ stock, event, action, short }: TripLoadProps): ReactNode {
  const { t } = useTranslation('trips')
  const { trips = [], loading = NO_LOADING } = event
  const [code, noticeId] = [useDesk((desk) => desk.trip), useDesk((desk) => desk.notice?.id)]
  // A trip that has left is looked at until the next scan.
  const [look, setLook] = useState<{ index: number; noticeId?: number }>()
  const here = hereOf(stock, event)
  const looked = look && look.noticeId === noticeId ? trips[look.index] : undefined
  const isAllGone = here.length === 0 && trips.every((each) => each.departed_at !== null)
  const trip = looked ?? chosenTrip(event, code) ?? (isAllGone ? trips.at(-1) : undefined)
  const isGone = trip !== undefined && trip.departed_at !== null
  const aboard = (of: string): typeof here => cargoAmong(here, coveredBy(here, loading.marks[of]))
  const own = isGone ? dueOnSite(stock, event, trip) : trip ? aboard(trip.code) : []
  const onFloor = cargoAmong(here, freeFor(here, loading, null))

  return (
    <>
      <TripBar
        event={event}
        here={here}
        shown={trip}
        onShow={(it) => setLook(it && { index: trips.indexOf(it), noticeId })}
      />
      <div className={isGone ? 'desk-work-head' : 'desk-work-head after-loading'}>
        {trip?.id && <TripNoteButton tripId={trip.id} number={trip.document?.number} />}
        {trip && !trip.signed_by && <HandoverButton eventId={event.id} what={trip.code} />}
        {trip?.signed_by && <span className="muted">{t('signedBy', { name: trip.signed_by })}</span>}
        {!trip && <strong>{t('chooseFirst')}</strong>}
        <span className="push-right">{!looked && action}</span>
      </div>
      <DeskList label={t('desk:load.title')}>
        {isGone ? (
          <CargoRows stock={stock} heading={`${t('delivered')}: ${loadText(countCargo(own))}`} cargo={own} />
        ) : (
          <>
            <CargoRows stock={stock} heading={t('toLoad')} cargo={onFloor} done={{}} />
            {short}
            <CargoRows stock={stock} heading={t('aboard')} cargo={own} done={thingsOf(own)} />
            {trips.map(
              (other) =>
                other !== trip &&
                other.departed_at === null && (
                  <CargoRows
                    key={other.code}
                    stock={stock}
                    heading={t('aboardOther', { name: tripName(other) })}
                    cargo={aboard(other.code)}
                  />
                ),
            )}
            {here.length === 0 && <p className="desk-empty">{t('nothingToLoad')}</p>}
          </>
        )}
      </DeskList>
    </>
  )
}
