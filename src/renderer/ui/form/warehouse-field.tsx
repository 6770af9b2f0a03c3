import { Form, type FormItemProps } from 'antd'
import type { ReactNode } from 'react'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { RemoteSelect } from './remote-select'

/** A firm with one warehouse has nothing to choose, and gets no field. */
export function WarehouseField({
  placeholder,
  ...item
}: FormItemProps & { placeholder?: string }): ReactNode {
  if (!useSupplyUses().hasSites) return null
  return (
    <Form.Item name="warehouse_id" {...item}>
      <RemoteSelect route="GET warehouses" placeholder={placeholder} allowClear={!item.rules} />
    </Form.Item>
  )
}
