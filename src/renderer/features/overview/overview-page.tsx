import './overview.css'
import { Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Event } from '@shared/api/events'
import type { Overview } from '@shared/api/overview'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/ui/dates'
import { NameCell } from '@renderer/ui/list/name-cell'
import { Page } from '@renderer/ui/page'
import { QueryState } from '@renderer/ui/query-state'
import { SetupChecklist } from './setup-checklist'
import { UsageChart } from './usage-chart'

/** Gear becomes due and overdue by the clock alone. */
const REFRESH_MS = 5 * 60_000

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
      {total > lines.length && <Link to="/staff/events">{t('more', { count: total - lines.length })}</Link>}
    </section>
  )
}

function Dashboard({ overview }: { overview: Overview }): ReactNode {
  const { t } = useTranslation('overview')
  const dates = useDates()
  const { requested, leaving, returning, overdue, shortages, most_used, least_used } = overview
  const lineOf = (event: Event, at: string, figure: string): Line => ({
    to: event.status === 'requested' ? `/events/${event.id}` : `/staff/events/${event.id}/shipping`,
    name: event.name,
    note: [dates.dateTime(at), event.customer?.name].filter(Boolean).join(' · '),
    figure,
  })
  const owed = (event: Event): Line =>
    lineOf(event, event.shipment_from_end_at, t('out', { count: event.totals.out }))
  const most = most_used[0]?.events ?? 1
  return (
    <>
      <SetupChecklist setup={overview.setup} />
      <div className="overview-grid">
        <WorkPanel
          name="leaving"
          total={leaving.total}
          lines={leaving.first.map((event) =>
            lineOf(
              event,
              event.shipment_to_start_at,
              t('packed', { packed: event.totals.packed, booked: event.totals.booked }),
            ),
          )}
        />
        <WorkPanel name="returning" total={returning.total} lines={returning.first.map(owed)} />
        <WorkPanel
          name="requested"
          total={requested.total}
          lines={requested.first.map((event) =>
            lineOf(event, event.start_at, t('stock:pieces', { count: event.totals.booked })),
          )}
        />
      </div>
      <div className="overview-grid">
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
        <WorkPanel isAlarm name="overdue" total={overdue.total} lines={overdue.first.map(owed)} />
      </div>
      <div className="overview-grid">
        <UsageChart title={t('usage.most')} usage={most_used} most={most} />
        <UsageChart title={t('usage.least')} usage={least_used} most={most} />
      </div>
    </>
  )
}

export default function OverviewPage(): ReactNode {
  const { t } = useTranslation('overview')
  const dates = useDates()
  const query = useApiQuery('GET overview', { refetchInterval: REFRESH_MS })
  const today = query.data && dates.inZone(query.dataUpdatedAt).toLocaleString({ dateStyle: 'full' })
  return (
    <Page title={t('shell:menu.dashboard')} subtitle={today}>
      <QueryState query={query}>{(overview) => <Dashboard overview={overview} />}</QueryState>
    </Page>
  )
}
