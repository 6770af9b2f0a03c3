import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '@shared/limits'

export function NewPasswordFields({ label }: { label?: string }): ReactNode {
  const { t } = useTranslation('login')
  const min = LIMITS.passwordMinLength
  return (
    <>
      <Form.Item
        name="password"
        label={label ?? t('newPassword')}
        rules={[{ required: true }, { min, message: t('tooShort', { min }) }]}
      >
        <Input.Password autoComplete="new-password" placeholder={t('tooShort', { min })} />
      </Form.Item>
      <Form.Item
        name="password_confirmation"
        label={t('repeatPassword')}
        dependencies={['password']}
        rules={[
          { required: true },
          (form) => ({
            validator: async (_, repeated?: string) => {
              if (repeated && repeated !== form.getFieldValue('password')) throw new Error(t('mismatch'))
            },
          }),
        ]}
      >
        <Input.Password autoComplete="new-password" />
      </Form.Item>
    </>
  )
}
