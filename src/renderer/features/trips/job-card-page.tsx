import './trips.css'
import {
  EnvironmentOutlined,
  PaperClipOutlined,
  PhoneOutlined,
  ScanOutlined,
  SignatureOutlined,
  WarningOutlined,
} from '@ant-design/icons'
import { Alert, Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import type { EventState, TripState } from '@shared/api/replica'
import { listThings, loadOfTrip } from '@shared/trips/event-cargo'
import { download } from '@renderer/api/api'
import { useApiQuery } from '@renderer/api/use-api'
import { expectDefect } from '@renderer/desk/care/mark-defect'
import { handoverPath } from '@renderer/desk/core/job'
import { switchJob } from '@renderer/desk/core/switch-job'
import { tripName } from '@renderer/desk/core/wording'
import { chooseTrip } from '@renderer/desk/trips/choose-trip'
import { atDesk, desk } from '@renderer/desk/use-desk'
import { useSession } from '@renderer/session/session'
import type { Replica } from '@renderer/station/replica'
import { useDates } from '@renderer/text/dates'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { Page } from '@renderer/ui/page/page'
import { TripNoteButton } from '@renderer/ui/printing/trip-note-button'
import { GearList } from './gear-list'
import { NoReplica } from './no-replica'
import { TripTag } from './trip-tag'
import { useReplica } from './use-replica'

/** Phones hand this address to their map app. */
const mapOf = (address: string): string =>
  `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(address.replace(/\s*\n\s*/g, ', '))}`

/** People write "+49 (0)561 / 12-34", and a phone must not dial that zero. */
const dialOf = (phone: string): string =>
  `tel:${phone.replace('(0)', phone.includes('+') ? '' : '0').replace(/[^\d+]/g, '')}`

function Attachments({ eventId: id }: { eventId: number }): ReactNode {
  const { t } = useTranslation('trips')
  const isOnline = useSession((session) => session.isOnline)
  const files = useApiQuery('GET events/{id}/attachments', { params: { id }, quiet: true }).data?.data
  if (isOnline ? !files?.length : files?.length === 0) return null
  return (
    <section className="panel stack">
      <h2>{t('card.attachments')}</h2>
      {!isOnline && <span className="muted">{t('card.attachmentsOffline')}</span>}
      {files?.map((file) => (
        <Button
          key={file.id}
          size="large"
          disabled={!isOnline}
          icon={<PaperClipOutlined aria-hidden />}
          onClick={() =>
            void download('GET events/{id}/attachments/{attachment_id}', {
              params: { id, attachment_id: file.id },
            })
          }
        >
          {file.name}
        </Button>
      ))}
    </section>
  )
}

function Actions({ event: { id: eventId }, trip }: { event: EventState; trip: TripState }): ReactNode {
  const { t } = useTranslation('trips')
  const goOnSite = (): void => switchJob(desk, { eventId, mode: 'site' }, { trip: trip.code })
  const isToLoad = trip.departed_at === null && trip.kind === 'delivery'
  return (
    <div className="thumb-bar">
      {trip.departed_at === null ? (
        <Button
          type={isToLoad ? 'primary' : 'default'}
          icon={<ScanOutlined aria-hidden />}
          onClick={() => atDesk(() => chooseTrip(desk, eventId, trip.code))}
        >
          {t('loading')}
        </Button>
      ) : (
        <>
          <Button icon={<ScanOutlined aria-hidden />} onClick={goOnSite}>
            {t('card.count')}
          </Button>
          <Button
            icon={<WarningOutlined aria-hidden />}
            onClick={() => {
              goOnSite()
              atDesk(expectDefect)
            }}
          >
            {t('site.damage')}
          </Button>
        </>
      )}
      <LinkButton
        type={isToLoad ? 'default' : 'primary'}
        to={handoverPath(eventId, trip.code)}
        icon={<SignatureOutlined aria-hidden />}
      >
        {t('signature')}
      </LinkButton>
    </div>
  )
}

function JobCard({ stock, event, trip }: { stock: Replica; event: EventState; trip: TripState }): ReactNode {
  const { t } = useTranslation('trips')
  const dates = useDates()
  const { address = '', contact_name = '', contact_phone = '', notes = '' } = event.site ?? {}
  const { cases, lines } = listThings(stock, loadOfTrip(stock, event, trip))
  const facts = [
    [t('card.planned'), trip.planned_at && dates.dateTime(trip.planned_at)],
    [t('card.left'), trip.departed_at && dates.dateTime(trip.departed_at)],
    [t('card.event'), dates.period(event.start_at, event.end_at)],
    [t('card.back'), dates.dateTime(event.window_end)],
    [t('card.customer'), event.customer_name],
    [t('vehicle'), trip.vehicle?.name],
    [t('driver'), trip.driver?.name],
    [t('form.notes'), [trip.notes, notes].filter(Boolean).join('\n')],
  ].filter(([, value]) => value)

  return (
    <div className="stack trip-column job-card">
      <section className="panel stack">
        {address && (
          <Button
            size="large"
            href={mapOf(address)}
            target="_blank"
            rel="noreferrer"
            icon={<EnvironmentOutlined aria-hidden />}
          >
            {address}
          </Button>
        )}
        {contact_phone ? (
          <Button size="large" href={dialOf(contact_phone)} icon={<PhoneOutlined aria-hidden />}>
            {[contact_name, contact_phone].filter(Boolean).join('\n')}
          </Button>
        ) : (
          contact_name && <div>{`${t('card.contact')}: ${contact_name}`}</div>
        )}
        <dl>
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt className="muted">{label}</dt>
              <dd className="plain-text">{value}</dd>
            </div>
          ))}
        </dl>
      </section>
      <Attachments eventId={event.id} />
      <section className="panel stack">
        <GearList title={t('handover.cases')} cases={cases} />
        <details>
          <summary>{t('card.allGear')}</summary>
          <GearList lines={lines} />
        </details>
        {trip.id && <TripNoteButton size="large" tripId={trip.id} number={trip.document?.number} />}
      </section>
      <Actions event={event} trip={trip} />
    </div>
  )
}

export default function JobCardPage(): ReactNode {
  const { t } = useTranslation('trips')
  const { code } = useParams()
  const stock = useReplica()
  const event = [...(stock?.events.values() ?? [])].find(({ trips }) =>
    trips?.some((trip) => trip.code === code),
  )
  const trip = event?.trips?.find((candidate) => candidate.code === code)
  const subtitle = trip && (
    <>
      {tripName(trip)} <TripTag trip={trip} />
    </>
  )
  return (
    <Page title={event?.name ?? t('trip')} subtitle={subtitle} backTo="/staff/trips">
      {!stock && <NoReplica />}
      {stock && !trip && <Alert type="info" showIcon title={t('card.unknown')} />}
      {stock && event && trip && <JobCard stock={stock} event={event} trip={trip} />}
    </Page>
  )
}
