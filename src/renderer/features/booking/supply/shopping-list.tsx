import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Purchase } from '@shared/api/supply'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { RecordList, type Column } from '@renderer/ui/list/record-list'
import { useWarehouseFilter, WarehouseFilter } from '@renderer/ui/list/warehouse-filter'
import { ArticleLink } from '@renderer/ui/stock/links'

export function ShoppingList(): ReactNode {
  const { t } = useTranslation('supply')
  const { hasSites, has_minimums } = useSupplyUses()
  const counts = (['stock', 'booked', 'minimum'] as const).map((name): Column<Purchase> => ({
    title: t(`shopping.${name}`),
    align: 'right',
    responsive: ['md'],
    render: (row) => row[name],
  }))
  return (
    <RecordList
      route="GET shopping-list"
      query={{ warehouse_id: useWarehouseFilter() }}
      filters={<WarehouseFilter />}
      empty={t(has_minimums ? 'shopping.empty' : 'shopping.noMinimums')}
      columns={[
        { title: t('common:article'), render: ({ article }) => <ArticleLink article={article} /> },
        {
          title: t('supplier.one'),
          responsive: hasSites ? ['sm'] : undefined,
          render: ({ supplier }) => supplier?.name ?? <span className="muted">–</span>,
        },
        ...(hasSites ? [{ title: t('warehouse'), render: ({ warehouse }: Purchase) => warehouse.name }] : []),
        ...counts,
        { title: t('shopping.order'), align: 'right', render: ({ order }) => <strong>{order}</strong> },
      ]}
    />
  )
}
