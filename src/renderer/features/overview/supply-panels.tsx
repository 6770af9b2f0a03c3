import { ShoppingCartOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Subhire } from '@shared/api/subhires'
import type { Transfer } from '@shared/api/transfers'
import { hasDeparted } from '@shared/events/status'
import { sum } from '@shared/iterables'
import { useApiQuery } from '@renderer/api/use-api'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { pathOf } from '@renderer/desk/core/job'
import { useDates } from '@renderer/text/dates'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { useWarehouseFilter } from '@renderer/ui/list/warehouse-filter'
import { REFRESH_MS, WorkPanel, type Line } from './work-panel'

/** Transfers, sub-hires and purchases, each only while there are any. */
export function SupplyPanels(): ReactNode {
  const { t } = useTranslation('overview')
  const dates = useDates()
  const { hasSites, has_suppliers, has_minimums } = useSupplyUses()
  const work = useApiQuery('GET overview/supply', {
    query: { warehouse_id: useWarehouseFilter() },
    enabled: hasSites || has_suppliers || has_minimums,
    quiet: true,
    refetchInterval: REFRESH_MS,
  }).data
  if (!work) return null

  const transferLine = ({
    id,
    name,
    status,
    totals,
    is_overdue,
    waiting_events,
    shipment_from_end_at,
  }: Transfer): Line => ({
    to: `/staff/events/${id}/shipping`,
    name,
    note: [
      t(is_overdue ? 'transfers.overdue' : 'transfers.due', { when: dates.dateTime(shipment_from_end_at) }),
      waiting_events.length > 0 &&
        t('supply:transfer.waiting', { names: waiting_events.map((event) => event.name).join(', ') }),
    ]
      .filter(Boolean)
      .join(' · '),
    figure: hasDeparted(status) ? t('transfers.underWay', { count: totals.out }) : t('packed', totals),
  })
  function hireLine(
    { id, supplier, event, lines, start_at, end_at }: Subhire,
    wanted?: 'awaited' | 'owed',
  ): Line {
    const isOver = Date.parse(end_at) <= Date.now() && lines.some((line) => line.owed > 0)
    const count = wanted ?? (isOver ? 'owed' : 'awaited')
    return {
      to: pathOf({ mode: count === 'owed' ? 'hire_out' : 'hire_in', eventId: null, subhireId: id }),
      name: supplier.name,
      note: [dates.dateTime(count === 'owed' ? end_at : start_at), event?.name].filter(Boolean).join(' · '),
      figure: t(`hire.${count}`, { count: sum(lines, (line) => line[count]) }),
    }
  }
  const { transfers, shortfalls, arriving, going_back, late, purchases } = work
  const panels = [
    { name: 'hiresLate', isAlarm: true, total: late.total, lines: late.first.map((each) => hireLine(each)) },
    {
      name: 'shortfalls',
      isAlarm: true,
      total: shortfalls.total,
      lines: shortfalls.first.map(({ event, from, articles }) => ({
        to: `/events/cart/${event.id}`,
        name: event.name,
        note: dates.dateTime(from),
        figure: t('shortfalls.articles', { count: articles }),
      })),
    },
    {
      name: 'transfers',
      isAlarm: transfers.first.some((each) => each.is_overdue),
      total: transfers.total,
      lines: transfers.first.map(transferLine),
    },
    {
      name: 'hiresArriving',
      total: arriving.total,
      lines: arriving.first.map((each) => hireLine(each, 'awaited')),
    },
    {
      name: 'hiresGoingBack',
      total: going_back.total,
      lines: going_back.first.map((each) => hireLine(each, 'owed')),
    },
  ].filter(({ total }) => total > 0)

  return (
    <>
      {panels.length > 0 && (
        <div className="overview-grid">
          {panels.map((panel) => (
            <WorkPanel key={panel.name} {...panel} />
          ))}
        </div>
      )}
      {purchases > 0 && (
        <div className="row">
          <LinkButton to="/staff/supply?tab=shopping" icon={<ShoppingCartOutlined aria-hidden />}>
            {t('purchases', { count: purchases })}
          </LinkButton>
        </div>
      )}
    </>
  )
}
