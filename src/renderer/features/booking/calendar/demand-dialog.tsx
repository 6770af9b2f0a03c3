import { Modal } from 'antd'
import { DateTime } from 'luxon'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { ArticleRef } from '@shared/api/catalog'
import { useApiQuery } from '@renderer/api/use-api'
import { QueryState } from '@renderer/ui/basics/query-state'

export interface Cell {
  article: ArticleRef
  day: DateTime
}

/** The sum behind one number of the timeline. */
export function DemandDialog({
  article,
  day,
  warehouseId,
  onClose,
}: Cell & { warehouseId?: number; onClose: () => void }): ReactNode {
  const { t } = useTranslation('booking')
  const query = useApiQuery('GET availability', {
    query: {
      article_id: article.id,
      warehouse_id: warehouseId,
      from: day.toISO() ?? '',
      to: day.plus({ days: 1 }).toISO() ?? '',
    },
  })
  const row = (label: ReactNode, value: number, key?: number): ReactNode => (
    <tr key={key}>
      <th scope="row">{label}</th>
      <td>{t('common:number', { value })}</td>
    </tr>
  )
  return (
    <Modal
      open
      footer={null}
      title={`${article.name}, ${day.toLocaleString(DateTime.DATE_HUGE)}`}
      onCancel={onClose}
    >
      <QueryState query={query}>
        {({ data: [found] }) =>
          found && (
            <>
              <table className="demand-sum">
                <tbody>
                  {row(t('timeline.usable'), found.usable ?? 0)}
                  {Boolean(found.credits) &&
                    row(t(warehouseId ? 'supply:credits.local' : 'supply:credits.firm'), found.credits ?? 0)}
                  {found.events?.map(({ id, name, amount }) =>
                    row(<Link to={`/events/cart/${id}`}>{name}</Link>, -amount, id),
                  )}
                </tbody>
                <tfoot>{row(t('timeline.free'), found.available)}</tfoot>
              </table>
              <p className="muted">{t(found.events?.length ? 'timeline.peakHint' : 'timeline.noDemand')}</p>
            </>
          )
        }
      </QueryState>
    </Modal>
  )
}
