import { Checkbox } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { isOpenSubhire, SUBHIRE_STATUSES } from '@shared/subhires/status'
import { useDates } from '@renderer/text/dates'
import { AddButton } from '@renderer/ui/list/add-button'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { useWarehouseFilter, WarehouseFilter } from '@renderer/ui/list/warehouse-filter'
import { OpenFilter, useShowsOpen } from './open-filter'
import { SubhireMenu, SubhireStep, SubhireTag } from './subhire-actions'

export function SubhireList(): ReactNode {
  const { t } = useTranslation('supply')
  const dates = useDates()
  const state = useListState()
  const open = useShowsOpen()
  const archived = !open && state.get('archived') === '1'
  const status = SUBHIRE_STATUSES.filter((each) => isOpenSubhire(each) === open).join()
  return (
    <RecordList
      route="GET subhires"
      query={{ status, archived, warehouse_id: useWarehouseFilter() }}
      defaultSort={open ? 'start_at' : '-start_at'}
      empty={t(open ? 'subhire.empty' : 'common:nothingFound')}
      filters={
        <>
          <OpenFilter />
          <WarehouseFilter />
          {!open && (
            <Checkbox
              checked={archived}
              onChange={({ target }) => state.set({ archived: target.checked ? 1 : null })}
            >
              {t('common:list.showArchive')}
            </Checkbox>
          )}
        </>
      }
      toolbar={<AddButton to="/staff/subhires/add">{t('subhire.add')}</AddButton>}
      columns={[
        {
          title: t('supplier.one'),
          sort: 'supplier',
          render: ({ id, supplier, lines }) => (
            <NameCell
              to={`/staff/subhires/${id}`}
              name={supplier.name}
              note={lines
                .map(({ amount, received, article }) => `${amount || received} × ${article.name}`)
                .join(', ')}
            />
          ),
        },
        { title: t('booking:filter.phase'), render: (subhire) => <SubhireTag subhire={subhire} /> },
        {
          title: t('period'),
          sort: 'start_at',
          responsive: ['sm'],
          render: ({ start_at, end_at }) => dates.period(start_at, end_at),
        },
        { title: t('subhire.event'), responsive: ['xl'], render: ({ event }) => event?.name },
      ]}
      rowActions={(subhire) => (
        <div className="event-row-actions">
          <SubhireStep subhire={subhire} size="small" />
          <SubhireMenu subhire={subhire} size="small" />
        </div>
      )}
    />
  )
}
