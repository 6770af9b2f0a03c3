import { Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useDates } from '@renderer/text/dates'
import { whoText } from '@renderer/text/who-text'
import { placeText } from '@renderer/text/place-text'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'

export function StocktakeList(): ReactNode {
  const { t } = useTranslation('care')
  const dates = useDates()
  return (
    <RecordList
      route="GET stocktakes"
      searchable={false}
      empty={t('count.empty')}
      columns={[
        {
          title: t('count.place'),
          render: ({ id, place }) => <NameCell to={`/staff/stocktakes/${id}`} name={placeText(place)} />,
        },
        {
          title: t('count.state'),
          render: ({ status, ended_at }) => (
            <Tag color={ended_at ? 'default' : 'processing'}>{t(`count.status.${status}`)}</Tag>
          ),
        },
        {
          title: t('count.started'),
          sort: 'id',
          render: ({ started_at, started_by, ...sender }) =>
            [dates.dateTime(started_at), whoText(started_by, sender)].filter(Boolean).join(' · '),
        },
        {
          title: t('count.counted'),
          align: 'right',
          render: ({ pieces_counted }) => t('desk:pieces', { count: pieces_counted }),
        },
      ]}
    />
  )
}
