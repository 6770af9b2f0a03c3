import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Supplier } from '@shared/api/suppliers'
import { useSaveRecord } from '@renderer/api/resources'
import { LongTextField, NameField } from '../form/common-fields'
import { DialogForm } from '../form/dialog-form'

interface SupplierDialogProps {
  /** Without it, a new one. */
  supplier?: Supplier
  onSaved?: (supplier: Supplier) => void
  onClose: () => void
}

export function SupplierDialog({ supplier, onSaved, onClose }: SupplierDialogProps): ReactNode {
  const { t } = useTranslation('supply')
  const saveRecord = useSaveRecord()
  return (
    <DialogForm<object>
      title={supplier?.name ?? t('supplier.add')}
      initialValues={supplier}
      onSubmit={(values) =>
        saveRecord('suppliers', supplier?.id, { ...values, version: supplier?.version }).then(onSaved)
      }
      onReload={onClose}
      onClose={onClose}
    >
      <NameField />
      <div className="form-grid">
        <Form.Item name="contact" label={t('supplier.contact')}>
          <Input autoComplete="off" />
        </Form.Item>
        <Form.Item name="phone" label={t('supplier.phone')}>
          <Input autoComplete="off" inputMode="tel" />
        </Form.Item>
      </div>
      <Form.Item name="email" label={t('supplier.email')} extra={t('supplier.emailHint')}>
        <Input autoComplete="off" inputMode="email" />
      </Form.Item>
      <LongTextField name="address" label={t('common:address')} />
      <LongTextField name="notes" label={t('common:note')} />
    </DialogForm>
  )
}
