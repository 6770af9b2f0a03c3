import './supply.css'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { Shortage } from '@shared/api/supply'
import { useApiMutation } from '@renderer/api/use-api'
import { randomKey } from '@renderer/device/random-key'
import { toast } from '@renderer/shell/toast'
import { useDates } from '@renderer/text/dates'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { useWarehouseFilter, WarehouseFilter } from '@renderer/ui/list/warehouse-filter'
import { ArticleLink } from '@renderer/ui/stock/links'
import { DayRange, periodIn } from '../events/day-range'
import { RemedyNotes, toHire } from './remedy-notes'

/** All shortages of a period. Those that are ticked become sub-hires, by supplier. */
export function ShortageTable(): ReactNode {
  const { t } = useTranslation('supply')
  const [dates, state, navigate] = [useDates(), useListState(), useNavigate()]
  const [ticked, setTicked] = useState<Shortage[]>([])
  const [chosen, setChosen] = useState<Record<string, number>>({})
  const [idempotencyKey] = useState(randomKey)
  const supplierOf = (row: Shortage): number | undefined => chosen[row.id] ?? row.supplier?.id
  const hire = useApiMutation('POST shortages/subhires', {
    idempotencyKey,
    onSuccess({ data }) {
      toast.success(t('shortages.created', { count: data.length }))
      void navigate(data.length === 1 ? `/staff/subhires/${data[0]?.id}` : '/staff/supply?tab=subhires')
    },
  })

  function hireTicked(): void {
    const items = ticked.map((row) => ({
      event_id: row.event.id,
      article_id: row.article.id,
      amount: toHire(row) || row.short,
      supplier_id: supplierOf(row) ?? 0,
    }))
    if (items.every((item) => item.supplier_id)) hire.mutate({ body: { items } })
    else toast.error(t('shortages.needsSupplier'))
  }
  function choose(row: Shortage, supplierId: number): void {
    setChosen({ ...chosen, [row.id]: supplierId })
    if (!ticked.some(({ id }) => id === row.id)) setTicked([...ticked, row])
  }

  return (
    <RecordList
      route="GET shortages"
      query={{ ...periodIn(state, dates), warehouse_id: useWarehouseFilter() }}
      empty={t('shortages.empty')}
      filters={
        <>
          <DayRange state={state} />
          <WarehouseFilter />
        </>
      }
      toolbar={
        <Button type="primary" disabled={ticked.length === 0} loading={hire.isPending} onClick={hireTicked}>
          {t('shortages.hire')}
        </Button>
      }
      table={{
        rootClassName: 'flowing-rows',
        rowSelection: {
          selectedRowKeys: ticked.map((row) => row.id),
          preserveSelectedRowKeys: true,
          onChange: (_, rows) => setTicked(rows),
          getCheckboxProps: ({ article }) => ({
            'aria-label': t('articles:many.select', { name: article.name }),
          }),
          getTitleCheckboxProps: () => ({ 'aria-label': t('articles:many.selectPage') }),
        },
      }}
      columns={[
        {
          title: t('common:article'),
          render: (row) => (
            <>
              <ArticleLink article={row.article} size={0} />
              <RemedyNotes remedies={row} />
            </>
          ),
        },
        {
          title: t('shortages.short'),
          align: 'right',
          render: ({ short }) => (
            <strong className="is-short" data-label={t('shortages.short')}>
              {short}
            </strong>
          ),
        },
        {
          title: t('booking:event'),
          render: ({ event, start_at, end_at }) => (
            <NameCell
              to={`/events/cart/${event.id}`}
              name={event.name}
              note={dates.period(start_at, end_at)}
            />
          ),
        },
        {
          title: t('supplier.one'),
          responsive: ['md'],
          render: (row) => (
            <RemoteSelect
              route="GET suppliers"
              className="shortage-supplier"
              allowClear={false}
              aria-label={t('shortages.supplierFor', { name: row.article.name })}
              status={!supplierOf(row) && ticked.some(({ id }) => id === row.id) ? 'error' : undefined}
              value={supplierOf(row)}
              onChange={(id: number) => choose(row, id)}
            />
          ),
        },
      ]}
      rowActions={({ event, article }) => (
        <LinkButton size="small" to={`/staff/subhires/add?event=${event.id}&article=${article.id}`}>
          {t('hire')}
        </LinkButton>
      )}
    />
  )
}
