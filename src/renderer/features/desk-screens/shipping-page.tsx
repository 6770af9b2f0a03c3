import { Alert, Button } from 'antd'
import { memo, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import { useShallow } from 'zustand/react/shallow'
import type { EventState } from '@shared/api/replica'
import { hasDeparted } from '@shared/events/status'
import { hereOf } from '@shared/trips/event-cargo'
import { countCargo } from '@shared/trips/loading'
import { useApiQuery } from '@renderer/api/use-api'
import { EVENT_MODES } from '@renderer/desk/core/job'
import { kindOf } from '@renderer/desk/core/wording'
import { closeEvent, isClosable } from '@renderer/desk/steps/close-event'
import { canDepart, depart } from '@renderer/desk/trips/depart'
import { lateChangesText } from '@renderer/desk/steps/late-changes'
import { atDesk, useDesk } from '@renderer/desk/use-desk'
import { useUser } from '@renderer/session/session'
import type { Replica } from '@renderer/station/replica'
import { useStation, useStock } from '@renderer/station/use-station'
import { useDates } from '@renderer/text/dates'
import { loadText } from '@renderer/text/trip-text'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { LoadError, Loading } from '@renderer/ui/basics/query-state'
import { PapersMenu } from '@renderer/ui/printing/papers-menu'
import { EventLines } from './event-lines'
import { EventLoad } from './event-load'
import { DeskLayout, ModeTabs } from './frame/desk-layout'
import { LateChanges } from './late-changes'
import { HandoverButton } from './trips/handover-button'

const NextStep = memo(function NextStep({
  id,
  status,
  end_at,
  isReturning,
  hasTrip,
  isTransfer,
}: Pick<EventState, 'id' | 'status' | 'end_at'> & {
  isReturning: boolean
  hasTrip: boolean
  isTransfer: boolean
}): ReactNode {
  const { t } = useTranslation('desk')
  const now = Date.now()
  const canClose = (isReturning || now >= end_at) && isClosable({ status, end_at }, now)
  return (
    <>
      {isReturning && hasDeparted(status) && !isTransfer && <HandoverButton eventId={id} what="return" />}
      {hasTrip && (
        <Button type="primary" onClick={() => atDesk(depart)}>
          {t('command.depart')}
        </Button>
      )}
      {canClose && (
        <Button type={hasTrip ? 'default' : 'primary'} onClick={() => atDesk(closeEvent)}>
          {t('close.action')}
        </Button>
      )}
    </>
  )
})

/** The replica lacks the event: it is still on its way, or the server has to say why. */
function MissingEvent({ eventId }: { eventId: number }): ReactNode {
  const event = useApiQuery('GET events/{id}', { params: { id: eventId } })
  return event.isError ? <LoadError error={event.error} onRetry={event.refetch} /> : <Loading />
}

/** What is on an event that has left, and on no delivery note. */
function Waiting({ stock, event }: { stock: Replica; event: EventState }): ReactNode {
  const { t } = useTranslation('trips')
  const waiting = hasDeparted(event.status) ? hereOf(stock, event) : []
  return (
    waiting.length > 0 && (
      <Alert type="warning" showIcon banner title={t('waiting', { load: loadText(countCargo(waiting)) })} />
    )
  )
}

function Work({ eventId }: { eventId: number }): ReactNode {
  const stock = useStock()
  const mode = useDesk(({ job }) => job?.mode)
  const event = stock?.events.get(eventId)
  if (!stock || !event || !mode) return <MissingEvent eventId={eventId} />
  const isReturning = mode === 'return'
  const action = (
    <NextStep
      id={eventId}
      status={event.status}
      end_at={event.end_at}
      isReturning={isReturning}
      isTransfer={Boolean(event.to_warehouse_id)}
      hasTrip={!isReturning && canDepart(event)}
    />
  )
  return (
    <>
      <Waiting stock={stock} event={event} />
      {!isReturning && <LateChanges changes={lateChangesText(stock, event)} />}
      {mode === 'ship' ? (
        <EventLoad stock={stock} event={event} action={action} />
      ) : (
        <EventLines key={eventId} stock={stock} event={event} isReturning={isReturning} action={action} />
      )}
    </>
  )
}

export default function ShippingPage(): ReactNode {
  const { t } = useTranslation('desk')
  const dates = useDates()
  const eventId = Number(useParams().id)
  const isDeskOnly = useUser().is_desk_only
  // Without its lines, so that a scan does not redraw the whole frame.
  const event = useStation(
    useShallow(({ stock }) => {
      const found = stock?.events.get(eventId)
      if (!found) return undefined
      const { name, status, customer_name, window_start, window_end, to_warehouse_id } = found
      return { name, status, customer_name, window_start, window_end, to_warehouse_id }
    }),
  )
  const period = event && dates.period(event.window_start, event.window_end)
  const subtitle =
    event &&
    [t(`status.${event.status}`, kindOf(event)), event.customer_name, period].filter(Boolean).join(' · ')
  const actions = (
    <>
      <ModeTabs modes={EVENT_MODES} eventId={eventId} />
      <div className="desk-links">
        {!isDeskOnly && <LinkButton to={`/events/cart/${eventId}`}>{t('editLines')}</LinkButton>}
        <PapersMenu eventId={eventId} isTransfer={Boolean(event?.to_warehouse_id)} />
      </div>
    </>
  )
  return (
    <DeskLayout title={event?.name ?? t('common:placeType.Event')} subtitle={subtitle} actions={actions}>
      <Work eventId={eventId} />
    </DeskLayout>
  )
}
