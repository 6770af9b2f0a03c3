import './overview.css'
import { Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Event } from '@shared/api/events'
import type { Work } from '@shared/api/overview'
import { useDates } from '@renderer/text/dates'
import { NameCell } from '@renderer/ui/list/name-cell'

/** Gear becomes due and overdue by the clock alone. */
export const REFRESH_MS = 5 * 60_000

const MORE_PATHS: Record<string, string> = {
  requested: '/staff/events?phase=requested',
  overdue: '/staff/events?phase=overdue',
  toUnpack: '/staff/events?phase=cancelled',
  shortages: '/staff/calendar?tab=availability&only=short',
}

interface Line {
  to: string
  name: string
  note: string
  figure: string
}

interface WorkPanelProps {
  name: string
  total: number
  lines: Line[]
  isAlarm?: boolean
}

function WorkPanel({ name, total, lines, isAlarm }: WorkPanelProps): ReactNode {
  const { t } = useTranslation('overview')
  return (
    <section className="panel">
      <h2>
        {t(`${name}.title`)}{' '}
        {total > 0 && (
          <Tag color={isAlarm ? 'error' : 'processing'} className="overview-count">
            {total}
          </Tag>
        )}
      </h2>
      {total === 0 ? (
        <p className="muted overview-empty">{t(`${name}.empty`)}</p>
      ) : (
        <ul className="overview-lines">
          {lines.map(({ figure, ...line }, index) => (
            <li key={index}>
              <NameCell {...line} />
              <span className="code">{figure}</span>
            </li>
          ))}
        </ul>
      )}
      {total > lines.length && (
        <Link to={MORE_PATHS[name] ?? '/staff/events'}>{t('more', { count: total - lines.length })}</Link>
      )}
    </section>
  )
}

/** What is waiting to be done, for the admin's dashboard and the crew's. */
export function WorkPanels({ work }: { work: Work }): ReactNode {
  const { t } = useTranslation('overview')
  const dates = useDates()
  const { requested, leaving, returning, overdue, shortages, to_pack, to_unpack } = work
  const lineOf = (event: Event, at: string, figure: string): Line => ({
    to: event.status === 'requested' ? `/events/cart/${event.id}` : `/staff/events/${event.id}/shipping`,
    name: event.name,
    note: [dates.dateTime(at), event.customer?.name].filter(Boolean).join(' · '),
    figure,
  })
  const owed = (event: Event): Line =>
    lineOf(event, event.shipment_from_end_at, t('out', { count: event.totals.out }))
  const packing = (event: Event): Line =>
    lineOf(
      event,
      event.shipment_to_start_at,
      t('packed', { packed: event.totals.packed, booked: event.totals.booked }),
    )
  const asked = (event: Event): Line =>
    lineOf(event, event.start_at, t('stock:pieces', { count: event.totals.booked }))
  return (
    <>
      <div className="overview-grid">
        <WorkPanel name="leaving" total={leaving.total} lines={leaving.first.map(packing)} />
        <WorkPanel name="returning" total={returning.total} lines={returning.first.map(owed)} />
        <WorkPanel isAlarm name="overdue" total={overdue.total} lines={overdue.first.map(owed)} />
      </div>
      <div className="overview-grid">
        <WorkPanel name="requested" total={requested.total} lines={requested.first.map(asked)} />
        <WorkPanel name="toPack" total={to_pack.total} lines={to_pack.first.map(packing)} />
        <WorkPanel
          isAlarm
          name="shortages"
          total={shortages.total}
          lines={shortages.first.map(({ event, from, article, short }) => ({
            to: `/events/cart/${event.id}`,
            name: article.name,
            note: `${dates.date(from)} · ${event.name}`,
            figure: t('short', { count: short }),
          }))}
        />
      </div>
      {to_unpack.total > 0 && (
        <WorkPanel name="toUnpack" total={to_unpack.total} lines={to_unpack.first.map(owed)} />
      )}
    </>
  )
}
