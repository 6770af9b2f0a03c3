import { PlusOutlined } from '@ant-design/icons'
import { Button, Space, type SelectProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { RemoteSelect } from '../form/remote-select'
import { SupplierDialog } from './supplier-dialog'

/** Picks a supplier, or makes one without leaving the form. */
export function SupplierSelect({
  onChange,
  ...select
}: Omit<SelectProps, 'onChange'> & { onChange?: (id?: number) => void }): ReactNode {
  const { t } = useTranslation('supply')
  const [isAdding, setIsAdding] = useState(false)
  return (
    <>
      <Space.Compact block>
        <RemoteSelect
          route="GET suppliers"
          style={{ flex: 1, minWidth: 0 }}
          {...select}
          onChange={(id?: number) => onChange?.(id)}
        />
        <Button
          icon={<PlusOutlined aria-hidden />}
          aria-label={t('supplier.add')}
          title={t('supplier.add')}
          onClick={() => setIsAdding(true)}
        />
      </Space.Compact>
      {isAdding && <SupplierDialog onSaved={({ id }) => onChange?.(id)} onClose={() => setIsAdding(false)} />}
    </>
  )
}
