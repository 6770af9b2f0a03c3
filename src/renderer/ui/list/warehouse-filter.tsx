import { Select } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { useListState } from './use-list-state'

/** The warehouse that `WarehouseFilter` keeps in the URL. */
export function useWarehouseFilter(): number | undefined {
  return useListState().getNumber('warehouse')
}

/** A firm with one warehouse has nothing to filter by. */
export function WarehouseFilter(): ReactNode {
  const { t } = useTranslation('supply')
  const state = useListState()
  const { hasSites, warehouses } = useSupplyUses()
  if (!hasSites) return null
  return (
    <Select
      allowClear
      className="list-filter narrow-filter"
      popupMatchSelectWidth={false}
      aria-label={t('warehouse')}
      placeholder={t('allWarehouses')}
      value={state.getNumber('warehouse')}
      options={warehouses.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(warehouse?: number) => state.set({ warehouse })}
    />
  )
}
