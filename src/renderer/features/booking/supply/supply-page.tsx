import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { Page } from '@renderer/ui/page/page'
import { PageTabs } from '@renderer/ui/page/page-tabs'
import { ShoppingList } from './shopping-list'
import { ShortageTable } from './shortage-table'
import { SubhireList } from './subhire-list'
import { SupplierList } from './supplier-list'
import { TransferList } from './transfer-list'

const LISTS = {
  shortages: ShortageTable,
  subhires: SubhireList,
  transfers: TransferList,
  shopping: ShoppingList,
  suppliers: SupplierList,
}

/** What is lacking, and the ways to get it. */
export default function SupplyPage(): ReactNode {
  const { t } = useTranslation('supply')
  const { warehouses } = useSupplyUses()
  const items = Object.entries(LISTS)
    .filter(([key]) => key !== 'transfers' || warehouses.length !== 1)
    .map(([key, List]) => ({ key, label: t(`tab.${key}`), children: <List /> }))
  return (
    <Page title={t('title')}>
      <PageTabs items={items} destroyOnHidden />
    </Page>
  )
}
