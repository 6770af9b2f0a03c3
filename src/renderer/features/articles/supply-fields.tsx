import { Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Article } from '@shared/api/catalog'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { SupplierSelect } from '@renderer/ui/dialogs/supplier-select'
import { FormSection } from '@renderer/ui/form/common-fields'
import { AmountInput } from '@renderer/ui/form/number-input'

type Minimums = Article['minimums']

function MinimumsInput({
  id,
  value: given,
  onChange,
}: {
  id?: string
  value?: Minimums
  onChange?: (value: Minimums) => void
}): ReactNode {
  const { t } = useTranslation('supply')
  const value = given ?? []
  const { warehouses, hasSites } = useSupplyUses()
  const set = (warehouse_id: number, amount: number | null): void =>
    onChange?.([
      ...value.filter((row) => row.warehouse_id !== warehouse_id),
      ...(amount === null ? [] : [{ warehouse_id, amount }]),
    ])
  return (
    <div className="row">
      {warehouses.map((warehouse, index) => (
        <AmountInput
          key={warehouse.id}
          id={index === 0 ? id : undefined}
          prefix={hasSites && <span className="muted">{warehouse.name}</span>}
          aria-label={t('minimumIn', warehouse)}
          value={value.find((row) => row.warehouse_id === warehouse.id)?.amount}
          onChange={(amount) => set(warehouse.id, amount)}
        />
      ))}
    </div>
  )
}

/** Shown for what is used up, and for all articles once the firm has suppliers or minimum stocks. */
export function SupplyFields(): ReactNode {
  const { t } = useTranslation('supply')
  const { has_suppliers, has_minimums } = useSupplyUses()
  const isSellable = Form.useWatch<boolean | undefined>('sellable')
  if (!isSellable && !has_suppliers && !has_minimums) return null
  return (
    <FormSection title={t('title')}>
      <div className="form-grid">
        <Form.Item name="minimums" label={t('shopping.minimum')} extra={t('minimumHint')}>
          <MinimumsInput />
        </Form.Item>
        <Form.Item name="supplier_id" label={t('usualSupplier')}>
          <SupplierSelect />
        </Form.Item>
      </div>
    </FormSection>
  )
}
