import './trips.css'
import { RightOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { EventState, TripState } from '@shared/api/replica'
import { DAY_MS } from '@shared/durations'
import { hasDeparted, isPackable } from '@shared/events/status'
import { sortBy } from '@shared/iterables'
import { pathOf } from '@renderer/desk/core/job'
import { tripName } from '@renderer/desk/core/wording'
import { useUser } from '@renderer/session/session'
import { useDates } from '@renderer/text/dates'
import { Page } from '@renderer/ui/page/page'
import { WebAppStatus } from '@renderer/ui/page/web-app-status'
import { NoReplica } from './no-replica'
import { TripTag } from './trip-tag'
import { useReplica } from './use-replica'

const SOON_MS = 7 * DAY_MS

interface Job {
  event: EventState
  trip: TripState
}

const timeOf = ({ event, trip }: Job): number => trip.planned_at ?? trip.departed_at ?? event.window_start

function Group({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <section className="panel">
        <h2>{title}</h2>
        <ul className="trip-list">{children}</ul>
      </section>
    )
  )
}

function Entry({ to, title, children }: { to: string; title: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <Link to={to}>
        <div>
          <strong>{title}</strong>
          <div className="muted">{children}</div>
        </div>
        <RightOutlined aria-hidden />
      </Link>
    </li>
  )
}

/** Where the installed app starts. It leads to every desk that is of use today, also without the server. */
export default function TripsPage(): ReactNode {
  const { t } = useTranslation('trips')
  const dates = useDates()
  const { id: userId } = useUser()
  const stock = useReplica()
  const events = [...(stock?.events.values() ?? [])].filter(
    ({ status }) => isPackable(status) && status !== 'requested',
  )
  const isSoon = (at: number): boolean => at < Date.now() + SOON_MS
  const jobs = sortBy(
    events.flatMap((event) => (event.trips ?? []).flatMap((trip) => (trip.name ? [{ event, trip }] : []))),
    (job) => [job.trip.signed_by !== null, timeOf(job)],
  )
  const mine = jobs.filter(({ trip }) => trip.driver?.id === userId)
  const entryOf = (job: Job): ReactNode => (
    <Entry
      key={job.trip.code}
      to={`/staff/trips/${job.trip.code}`}
      title={`${job.event.name} · ${tripName(job.trip)}`}
    >
      <div>
        {[dates.dateTime(timeOf(job)), job.trip.vehicle?.name, !mine.includes(job) && job.trip.driver?.name]
          .filter(Boolean)
          .join(' · ')}
      </div>
      <div className="trip-address">{job.event.site?.address.replace(/\s*\n\s*/g, ', ')}</div>
      <TripTag trip={job.trip} />
    </Entry>
  )
  const current = sortBy(
    events.filter((event) => hasDeparted(event.status) || isSoon(event.window_start)),
    (event) => [event.window_start],
  )

  return (
    <Page title={t('trips')}>
      {stock ? (
        <div className="stack trip-column">
          {mine.length === 0 && <p className="panel muted">{t('noneOfMine')}</p>}
          <Group title={t('mine')}>{mine.map(entryOf)}</Group>
          <Group title={t('others')}>
            {jobs
              .filter((job) => !mine.includes(job) && !job.trip.signed_by && isSoon(timeOf(job)))
              .map(entryOf)}
          </Group>
          <Group title={t('toDesk')}>
            {current.map(({ id, name, status, window_start }) => (
              <Entry key={id} to={pathOf({ eventId: id, mode: null })} title={name}>
                {`${t(`desk:status.${status}`)} · ${dates.dateTime(window_start)}`}
              </Entry>
            ))}
          </Group>
          <WebAppStatus />
        </div>
      ) : (
        <NoReplica />
      )}
    </Page>
  )
}
