import { useQuery } from '@tanstack/react-query'
import { Button, Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiBody } from '@shared/api/api'
import { loadInstance } from '@renderer/api/auth/instance'
import { signInWithToken } from '@renderer/api/auth/sign-in'
import { send } from '@renderer/api/transport/send'
import { platform } from '@renderer/platform/platform'
import { ApiForm } from '@renderer/ui/form/api-form'
import { requiredText } from '@renderer/ui/form/rules'
import { PublicCard } from '@renderer/ui/page/public-card'
import { NewPasswordFields } from './new-password-fields'

/** The desktop app knows the code of the server that it runs itself. */
async function ownSetupCode(): Promise<string | null> {
  const server = await platform.desktop?.serverState()
  return server?.status === 'ready' ? server.setupCode : null
}

export default function SetupCard(): ReactNode {
  const { t } = useTranslation('login')
  const { data: ownCode } = useQuery({ queryKey: ['setup code'], queryFn: ownSetupCode })
  if (ownCode === undefined) return null

  async function setUp(values: ApiBody<'POST auth/setup'>): Promise<void> {
    const { token } = await send('POST auth/setup', {
      body: { ...values, setup_code: ownCode ?? values.setup_code },
    })
    await signInWithToken(token)
    await loadInstance()
  }

  return (
    <PublicCard title={t('setup.title')}>
      <p className="muted">{t('setup.text')}</p>
      <ApiForm
        requiredMark={false}
        onSubmit={setUp}
        footer={({ isSaving }) => (
          <Button type="primary" size="large" htmlType="submit" block loading={isSaving}>
            {t('setup.submit')}
          </Button>
        )}
      >
        {!ownCode && (
          <Form.Item
            name="setup_code"
            label={t('setup.code')}
            extra={t('setup.codeHint')}
            rules={requiredText}
          >
            <Input autoComplete="off" autoFocus />
          </Form.Item>
        )}
        <div className="form-grid" style={{ gridTemplateColumns: '1fr 1fr' }}>
          <Form.Item name="firstname" label={t('firstname')} rules={requiredText}>
            <Input autoComplete="given-name" autoFocus={Boolean(ownCode)} />
          </Form.Item>
          <Form.Item name="lastname" label={t('lastname')} rules={requiredText}>
            <Input autoComplete="family-name" />
          </Form.Item>
        </div>
        <Form.Item name="email" label={t('email')} rules={requiredText}>
          <Input type="email" autoComplete="username" />
        </Form.Item>
        <NewPasswordFields label={t('password')} />
      </ApiForm>
    </PublicCard>
  )
}
