import { Empty, Table, type TableColumnType } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PackingLine } from '@shared/api/carts'
import type { Event } from '@shared/api/events'
import { useApiQuery } from '@renderer/api/use-api'
import { Picture } from '@renderer/ui/basics/picture'
import { QueryState } from '@renderer/ui/basics/query-state'
import { EventFrame } from './event-frame'
import { EventProgress } from './event-progress'

const COUNTS = ['booked', 'packed', 'returned', 'sold', 'written_off', 'out'] as const

function PackingList({ event }: { event: Event }): ReactNode {
  const { t } = useTranslation('booking')
  const query = useApiQuery('GET events/{id}/packing-list', { params: { id: event.id } })

  function columnsFor(lines: PackingLine[]): TableColumnType<PackingLine>[] {
    const isTelling = (count: (typeof COUNTS)[number]): boolean =>
      count === 'booked' ||
      count === 'packed' ||
      lines.some((line) => (count === 'out' ? line.out !== line.packed : line[count] > 0))
    return [
      {
        title: t('common:article'),
        render: (_, { article, short }) => (
          <div className="name-cell">
            <Picture name={article.icon} size={32} />
            <div>
              {article.name}
              {short > 0 && <div className="is-short">{t('shortage.lacks', { count: short })}</div>}
            </div>
          </div>
        ),
      },
      ...COUNTS.filter(isTelling).map((count): TableColumnType<PackingLine> => ({
        title: t(`count.${count}`),
        align: 'right',
        responsive: ['md'],
        render: (_, line) => t('common:number', { value: line[count] }),
      })),
      {
        title: t('progress.title'),
        width: '24%',
        render: (_, line) => <EventProgress status={event.status} counts={line} />,
      },
    ]
  }

  return (
    <section className="panel stack record-list packing-list">
      <EventProgress status={event.status} counts={event.totals} />
      <QueryState query={query}>
        {({ lines }) => (
          <Table<PackingLine>
            size="small"
            rowKey="article_id"
            pagination={false}
            dataSource={lines}
            columns={columnsFor(lines)}
            locale={{
              emptyText: <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t('listEmpty')} />,
            }}
          />
        )}
      </QueryState>
    </section>
  )
}

export default function PackingListPage(): ReactNode {
  return <EventFrame tab="list">{(event) => <PackingList event={event} />}</EventFrame>
}
