import { PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useDates } from '@renderer/text/dates'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { useWarehouseFilter, WarehouseFilter } from '@renderer/ui/list/warehouse-filter'
import { EventMenu, NextStep } from '../events/event-actions'
import { EventProgress } from '../events/event-progress'
import { StatusTag } from '../events/status-tag'
import { OpenFilter, useShowsOpen } from './open-filter'
import { TransferDialog } from './transfer-dialog'

export function TransferList(): ReactNode {
  const { t } = useTranslation('supply')
  const dates = useDates()
  const open = useShowsOpen()
  const [isAdding, setIsAdding] = useState(false)
  return (
    <>
      <RecordList
        route="GET transfers"
        query={{ open, warehouse_id: useWarehouseFilter() }}
        defaultSort={open ? 'start_at' : '-start_at'}
        empty={t(open ? 'transfer.empty' : 'common:nothingFound')}
        filters={
          <>
            <OpenFilter />
            <WarehouseFilter />
          </>
        }
        toolbar={
          <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setIsAdding(true)}>
            {t('transfer.add')}
          </Button>
        }
        columns={[
          {
            title: t('transfer.one'),
            sort: 'name',
            render: ({ id, name, waiting_events }) => (
              <NameCell
                to={`/events/cart/${id}`}
                name={name}
                note={
                  waiting_events.length > 0 &&
                  t('transfer.waiting', { names: waiting_events.map((event) => event.name).join(', ') })
                }
              />
            ),
          },
          { title: t('booking:filter.phase'), render: (transfer) => <StatusTag event={transfer} /> },
          {
            title: t('period'),
            sort: 'start_at',
            responsive: ['sm'],
            render: (transfer) => dates.period(transfer.shipment_to_start_at, transfer.shipment_from_end_at),
          },
          {
            title: t('booking:progress.title'),
            responsive: ['md'],
            render: ({ status, totals }) => <EventProgress status={status} counts={totals} />,
          },
        ]}
        rowActions={(transfer) => (
          <div className="event-row-actions">
            <NextStep event={transfer} size="small" />
            <EventMenu event={transfer} size="small" />
          </div>
        )}
      />
      {isAdding && <TransferDialog onClose={() => setIsAdding(false)} />}
    </>
  )
}
