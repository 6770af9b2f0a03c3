import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import type { EventState } from '@shared/api/replica'
import { COMMANDS } from '@renderer/desk/commands'
import { tripName } from '@renderer/desk/core/wording'
import { finishSiteCount, siteCountOf } from '@renderer/desk/trips/count-on-site'
import { atDesk, useDesk } from '@renderer/desk/use-desk'
import type { Replica } from '@renderer/station/replica'
import { useStock } from '@renderer/station/use-station'
import { DeskLayout } from '../frame/desk-layout'
import { DeskList } from '../frame/desk-list'
import { CargoRows } from './cargo-rows'
import { HandoverButton } from './handover-button'

function Count({ stock, event }: { stock: Replica; event: EventState }): ReactNode {
  const { t } = useTranslation('trips')
  const [trip, onSite] = [useDesk((desk) => desk.trip), useDesk((desk) => desk.onSite)]
  const { due, found, all } = siteCountOf(stock, event, { trip, onSite })
  return (
    <>
      <div className="desk-work-head">
        <strong data-testid="progress">{t('site.found', { found, all })}</strong>
        <span className="push-right row">
          <Button onClick={() => atDesk(COMMANDS.defect)}>{t('site.damage')}</Button>
          <Button type="primary" onClick={() => atDesk(finishSiteCount)}>
            {t('site.finish')}
          </Button>
          <HandoverButton eventId={event.id} what={trip ?? undefined} />
        </span>
      </div>
      <DeskList label={t('delivered')} empty={due.length === 0 && t('desk:load.empty')}>
        <CargoRows stock={stock} heading={t('delivered')} cargo={due} done={onSite} />
      </DeskList>
    </>
  )
}

export default function OnSitePage(): ReactNode {
  const { t } = useTranslation('desk')
  const [stock, eventId] = [useStock(), Number(useParams().id)]
  const event = stock?.events.get(eventId)
  const code = useDesk((desk) => desk.trip)
  const trip = event?.trips?.find((candidate) => candidate.code === code)
  return (
    <DeskLayout
      title={event?.name ?? t('common:placeType.Event')}
      subtitle={[t('mode.site'), trip && tripName(trip)].filter(Boolean).join(' · ')}
      actions={null}
      backTo={trip ? `/staff/trips/${trip.code}` : '/staff/trips'}
    >
      {stock && event && <Count stock={stock} event={event} />}
    </DeskLayout>
  )
}
