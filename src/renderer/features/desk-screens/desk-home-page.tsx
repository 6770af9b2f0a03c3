import { Empty } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '@shared/limits'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { QueryState } from '@renderer/ui/basics/query-state'
import { NameCell } from '@renderer/ui/list/name-cell'
import { Page } from '@renderer/ui/page/page'

/** Where those start who are limited to the desk. */
export default function DeskHomePage(): ReactNode {
  const { t } = useTranslation('desk')
  const dates = useDates()
  const query = useApiQuery('GET events', {
    query: {
      status: 'confirmed,packing,shipping,returning',
      kind: 'job,transfer',
      sort: 'shipment_to_start_at',
      per_page: LIMITS.perPage,
    },
  })
  return (
    <Page title={t('home.title')} subtitle={t('home.hint')}>
      <div className="panel stack">
        <QueryState query={query}>
          {({ data }) =>
            data.length === 0 ? (
              <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t('home.empty')} />
            ) : (
              data.map(({ id, name, status, shipment_to_start_at: from, shipment_from_end_at: to }) => (
                <NameCell
                  key={id}
                  to={`/staff/events/${id}/shipping`}
                  name={name}
                  note={`${t(`status.${status}`)} · ${dates.period(from, to)}`}
                />
              ))
            )
          }
        </QueryState>
      </div>
    </Page>
  )
}
