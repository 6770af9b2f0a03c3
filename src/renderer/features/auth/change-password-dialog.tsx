import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiBody } from '@shared/api/api'
import { LIMITS } from '@shared/limits'
import { api } from '@renderer/api/api'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { NewPasswordFields } from './new-password-fields'

type Values = ApiBody<'PUT me/password'>
const min = LIMITS.passwordMinLength

export default function ChangePasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('login')
  const [form] = Form.useForm<Values>()
  const { current_password = '', password = '', password_confirmation } = Form.useWatch([], form) ?? {}
  return (
    <DialogForm
      form={form}
      title={t('changePassword')}
      submitLabel={t('common:ok')}
      width={420}
      canSubmit={
        current_password.length >= min && password.length >= min && password_confirmation === password
      }
      onSubmit={(body: Values) => api('PUT me/password', { body })}
      onClose={onClose}
    >
      <Form.Item
        name="current_password"
        label={t('currentPassword')}
        rules={[{ required: true }, { min, message: t('tooShort', { min }) }]}
      >
        <Input.Password autoComplete="current-password" autoFocus />
      </Form.Item>
      <NewPasswordFields />
    </DialogForm>
  )
}
