import { UserAddOutlined } from '@ant-design/icons'
import { Button, Form, Input, Space, type SelectProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSaveRecord } from '@renderer/api/resources'
import { LongTextField, NameField } from '@renderer/ui/form/common-fields'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { RemoteSelect } from '@renderer/ui/form/remote-select'

interface CustomerSelectProps extends Pick<SelectProps, 'id' | 'value'> {
  onChange?(id: number | undefined): void
}

function NewCustomer({ onAdded, onClose }: { onAdded?(id: number): void; onClose(): void }): ReactNode {
  const { t } = useTranslation('customers')
  const saveRecord = useSaveRecord()
  return (
    <DialogForm<object>
      title={t('add')}
      onClose={onClose}
      onSubmit={async (values) => onAdded?.((await saveRecord('customers', undefined, values)).id)}
    >
      <NameField />
      <LongTextField name="contact" label={t('contact')} hint={t('contactHint')} />
      <LongTextField name="address" label={t('common:address')} />
      <Form.Item name="unique_id" label={t('uniqueId')}>
        <Input autoComplete="off" />
      </Form.Item>
    </DialogForm>
  )
}

/** A new caller becomes a customer without the form being left. */
export function CustomerSelect({ onChange, ...select }: CustomerSelectProps): ReactNode {
  const { t } = useTranslation('customers')
  const [isAdding, setIsAdding] = useState(false)
  return (
    <>
      <Space.Compact block>
        <RemoteSelect
          route="GET customers"
          style={{ flex: 1, minWidth: 0 }}
          onChange={onChange}
          {...select}
        />
        <Button
          icon={<UserAddOutlined aria-hidden />}
          title={t('add')}
          aria-label={t('add')}
          onClick={() => setIsAdding(true)}
        />
      </Space.Compact>
      {isAdding && <NewCustomer onAdded={onChange} onClose={() => setIsAdding(false)} />}
    </>
  )
}
