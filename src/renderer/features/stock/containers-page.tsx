import './stock.css'
import { Checkbox, Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { placeOf } from '@renderer/text/place-text'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { PlaceLink } from '@renderer/ui/stock/links'
import { ContainerTree, Expander } from './container-tree'

export default function ContainersPage(): ReactNode {
  const { t } = useTranslation('stock')
  const state = useListState()
  const unchecked = state.get('unchecked') === '1' || undefined
  // A search finds cases at any depth; without one the tree starts at the top.
  const top_level = state.get('q') || unchecked ? undefined : true
  return (
    <Page title={t('containers.title')} subtitle={t('scanHint')}>
      <RecordList
        route="GET containers"
        query={{ top_level, unchecked }}
        empty={t(unchecked ? 'containers.allChecked' : 'containers.empty')}
        filters={
          <Checkbox
            checked={unchecked}
            onChange={({ target }) => state.set({ unchecked: target.checked ? 1 : null })}
          >
            {t('containers.onlyUnchecked')}
          </Checkbox>
        }
        columns={[
          {
            title: t('containers.one'),
            sort: 'code',
            render: (container) => (
              <span className="row">
                <PlaceLink place={placeOf(container)} />
                {container.unchecked_since && <Tag color="warning">{t('containers.unchecked')}</Tag>}
              </span>
            ),
          },
          {
            title: t('containers.type'),
            responsive: ['md'],
            render: ({ container_type }) => container_type.name,
          },
          { title: t('place'), render: ({ parent }) => <PlaceLink place={parent} /> },
          {
            title: t('containers.pieces'),
            align: 'right',
            width: 100,
            render: ({ piece_count }) => piece_count,
          },
          {
            title: t('weight'),
            align: 'right',
            width: 118,
            render: ({ gross_weight }) => t('roughKilograms', { weight: gross_weight }),
          },
        ]}
        table={{
          expandable: {
            columnTitle: <span className="visually-hidden">{t('containers.contents')}</span>,
            columnWidth: 40,
            expandIcon: ({ record, expanded, onExpand }) => (
              <Expander container={record} isOpen={expanded} onClick={(event) => onExpand(record, event)} />
            ),
            expandedRowRender: ({ id }) => <ContainerTree id={id} />,
          },
        }}
      />
    </Page>
  )
}
