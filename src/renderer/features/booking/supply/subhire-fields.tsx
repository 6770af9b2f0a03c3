import { Form } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiBody } from '@shared/api/api'
import { SupplierSelect } from '@renderer/ui/dialogs/supplier-select'
import { FormSection, LongTextField } from '@renderer/ui/form/common-fields'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { required } from '@renderer/ui/form/rules'
import { WarehouseField } from '@renderer/ui/form/warehouse-field'
import { OPEN_STATUSES } from '../events/phase-filter'
import { LineFields } from './line-fields'
import { periodBody, PeriodFields, type PeriodValues } from './period-fields'

type Body = ApiBody<'POST subhires'>
export type SubhireValues = Omit<Body, keyof PeriodValues> & PeriodValues

export function subhireBody(values: SubhireValues, zone: string): Body {
  return { ...values, ...periodBody(values, zone), event_id: values.event_id ?? null }
}

export function SubhireFields(): ReactNode {
  const { t } = useTranslation('supply')
  return (
    <>
      <div className="form-grid">
        <Form.Item name="supplier_id" label={t('supplier.one')} rules={required}>
          <SupplierSelect allowClear={false} />
        </Form.Item>
        <Form.Item name="event_id" label={t('subhire.event')}>
          <RemoteSelect route="GET events" query={{ status: OPEN_STATUSES, sort: 'start_at' }} />
        </Form.Item>
        <WarehouseField label={t('subhire.warehouse')} rules={required} />
      </div>
      <PeriodFields />
      <FormSection title={t('lines')}>
        <LineFields hasCost />
      </FormSection>
      <LongTextField name="notes" label={t('subhire.notes')} hint={t('subhire.notesHint')} />
    </>
  )
}
