import { AutoComplete, Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useCustomer } from '@renderer/api/use-customer'
import { useHasRole, useUser } from '@renderer/session/session'
import { FormSection, LongTextField } from '@renderer/ui/form/common-fields'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { required, requiredText } from '@renderer/ui/form/rules'
import { WarehouseField } from '@renderer/ui/form/warehouse-field'
import { CustomerSelect } from './customer-select'
import { DateFields } from './date-fields'
import type { EventValues } from './event-values'

export function EventFields({
  initial,
  isNew = false,
}: {
  initial: EventValues
  isNew?: boolean
}): ReactNode {
  const { t } = useTranslation('booking')
  const isCrew = useHasRole('staff')
  const ownCustomerId = useUser().customer_id
  const chosenCustomerId = Form.useWatch<number | null | undefined>('customer_id')
  const customer = useCustomer(isCrew ? chosenCustomerId : ownCustomerId)
  const isTransfer = initial.to_warehouse_id !== undefined
  return (
    <>
      <div className="date-grid">
        <Form.Item name="name" label={t('field.name')} rules={requiredText}>
          <Input autoFocus={isNew} autoComplete="off" />
        </Form.Item>
        {isCrew && !isTransfer && (
          <Form.Item name="customer_id" label={t('field.customer_id')}>
            <CustomerSelect />
          </Form.Item>
        )}
        {!isTransfer && (
          <Form.Item name="event_type" label={t('field.event_type')}>
            <AutoComplete options={customer?.event_types.map((value) => ({ value }))} />
          </Form.Item>
        )}
        <WarehouseField
          label={t('field.warehouse_id')}
          placeholder={isNew ? t('supply:automatic') : undefined}
          rules={initial.warehouse_id && !isNew ? required : undefined}
        />
        {isTransfer && (
          <WarehouseField name="to_warehouse_id" label={t('field.to_warehouse_id')} rules={required} />
        )}
        {isCrew && (
          <Form.Item name="responsible_id" label={t('field.responsible_id')}>
            <RemoteSelect route="GET crew" />
          </Form.Item>
        )}
      </div>
      <DateFields initial={initial} />
      <FormSection title={t('place')}>
        <div className="date-grid">
          <LongTextField name="address" label={t('field.address')} />
          <LongTextField
            name="notes"
            label={t('field.notes')}
            hint={t(isCrew ? 'notesHintCrew' : 'notesHint')}
          />
          <Form.Item name="contact_name" label={t('field.contact_name')}>
            <Input autoComplete="off" />
          </Form.Item>
          <Form.Item name="contact_phone" label={t('field.contact_phone')}>
            <Input type="tel" autoComplete="off" />
          </Form.Item>
        </div>
        {isCrew && (
          <LongTextField name="internal_notes" label={t('field.internal_notes')} hint={t('internalHint')} />
        )}
      </FormSection>
    </>
  )
}
