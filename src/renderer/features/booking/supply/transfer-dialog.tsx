import { Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { TransferInput } from '@shared/api/transfers'
import { useBooking } from '@renderer/api/use-booking'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { useDates } from '@renderer/text/dates'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { required } from '@renderer/ui/form/rules'
import { WarehouseField } from '@renderer/ui/form/warehouse-field'
import { useOverride } from '../events/use-override'
import { LineFields } from './line-fields'
import { NO_PERIOD, periodBody, PeriodFields, type PeriodValues } from './period-fields'

type Values = Pick<TransferInput, 'from_warehouse_id' | 'to_warehouse_id' | 'lines'> & PeriodValues

export function TransferDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('supply')
  const { zone } = useDates()
  const [main, other] = useSupplyUses().warehouses
  const [create, override, navigate] = [
    useBooking('POST transfers', { quiet: true }),
    useOverride(),
    useNavigate(),
  ]

  async function save(values: Values): Promise<void> {
    const { id } = await override((allow_shortage) =>
      create({ body: { ...values, ...periodBody(values, zone), allow_shortage } }),
    )
    await navigate(`/events/cart/${id}`)
  }
  return (
    <DialogForm<Values>
      title={t('transfer.add')}
      width={720}
      initialValues={{
        from_warehouse_id: other?.id,
        to_warehouse_id: main?.id,
        ...NO_PERIOD,
        lines: [{ amount: 1 }],
      }}
      submitLabel={t('transfer.plan')}
      onSubmit={save}
      onClose={onClose}
    >
      <div className="date-grid">
        <WarehouseField name="from_warehouse_id" label={t('transfer.from')} rules={required} />
        <WarehouseField name="to_warehouse_id" label={t('transfer.to')} rules={required} />
      </div>
      <PeriodFields />
      <Form.Item label={t('lines')}>
        <LineFields />
      </Form.Item>
    </DialogForm>
  )
}
