import './overview.css'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import type { Work } from '@shared/api/overview'
import { useDates } from '@renderer/text/dates'
import { SupplyPanels } from './supply-panels'
import { WorkPanel, type Line } from './work-panel'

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
      <SupplyPanels />
      {to_unpack.total > 0 && (
        <WorkPanel name="toUnpack" total={to_unpack.total} lines={to_unpack.first.map(owed)} />
      )}
    </>
  )
}
