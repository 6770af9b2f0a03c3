import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { IssuedDocument } from '@shared/api/documents'
import { useApiQuery } from '@renderer/api/use-api'
import { useSeesMoney } from '@renderer/api/use-billing'
import { useDates } from '@renderer/text/dates'
import { grossText } from '@renderer/ui/printing/document-money'
import { REFRESH_MS, WorkPanel, type Line } from './work-panel'

/** What needs attention in billing. Only panels with something in them show. */
export function MoneyPanels(): ReactNode {
  const { t } = useTranslation('money')
  const dates = useDates()
  const seesMoney = useSeesMoney()
  const { data } = useApiQuery('GET overview/money', { enabled: seesMoney, refetchInterval: REFRESH_MS })
  if (!data || !seesMoney) return null
  const { lapsing, overdue, unbilled, found } = data
  const lineOf =
    (state: string) =>
    (document: IssuedDocument): Line => ({
      to: `/events/documents/${document.event_id}`,
      name: document.title,
      note: `${document.number} · ${t(state, { day: dates.date(document.money?.due_on ?? document.issued_at) })}`,
      figure: grossText(document) ?? '',
    })
  const panels = [
    { name: 'lapsing', total: lapsing.meta.total, lines: lapsing.data.map(lineOf('state.holds')) },
    {
      name: 'unbilled',
      total: unbilled.meta.total,
      lines: unbilled.data.map(({ id, name, customer, end_at }) => ({
        to: `/events/billing/${id}`,
        name,
        note: customer?.name ?? '',
        figure: dates.date(end_at),
      })),
    },
    {
      name: 'unpaid',
      isAlarm: true,
      total: overdue.meta.total,
      lines: overdue.data.map(lineOf('state.overdue')),
    },
    {
      name: 'found',
      total: found.length,
      lines: found.map(({ event_id, name, number, amount }) => ({
        to: `/events/billing/${event_id}`,
        name,
        note: number,
        figure: t('stock:pieces', { count: amount }),
      })),
    },
  ].filter(({ total }) => total > 0)
  return (
    panels.length > 0 && (
      <div className="overview-grid">
        {panels.map((panel) => (
          <WorkPanel key={panel.name} {...panel} />
        ))}
      </div>
    )
  )
}
