import { Alert, Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router-dom'
import { signOut } from '@renderer/api/auth/sign-in'
import { send } from '@renderer/api/transport/send'
import { useSession } from '@renderer/session/session'
import { ApiForm } from '@renderer/ui/form/api-form'
import { requiredText } from '@renderer/ui/form/rules'
import { PublicCard } from '@renderer/ui/page/public-card'
import { NewPasswordFields } from './new-password-fields'

const submitButton = (label: string) =>
  function Submit({ isSaving }: { isSaving: boolean }): ReactNode {
    return (
      <Button type="primary" htmlType="submit" block loading={isSaving}>
        {label}
      </Button>
    )
  }

function RequestForm(): ReactNode {
  const { t } = useTranslation('login')
  const [isSent, setIsSent] = useState(false)
  if (isSent) return <Alert type="success" title={t('reset.sent')} />
  return (
    <ApiForm
      size="large"
      requiredMark={false}
      onSubmit={(body: { email: string }) => send('POST auth/reset', { body }).then(() => setIsSent(true))}
      footer={submitButton(t('reset.request'))}
    >
      <p className="muted">{t('reset.text')}</p>
      <Form.Item name="email" label={t('email')} rules={requiredText}>
        <Input type="email" autoComplete="username" autoFocus />
      </Form.Item>
    </ApiForm>
  )
}

function PasswordForm({ token, email }: { token: string; email: string }): ReactNode {
  const { t } = useTranslation('login')
  const navigate = useNavigate()
  async function submit(values: { password: string; password_confirmation: string }): Promise<void> {
    await send('PUT auth/reset', { body: { ...values, token, email } })
    await navigate('/login', { replace: true, state: { notice: 'passwordSet', email } })
  }
  return (
    <ApiForm size="large" requiredMark={false} onSubmit={submit} footer={submitButton(t('reset.save'))}>
      <p className="muted">{t('reset.for', { email })}</p>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <NewPasswordFields />
    </ApiForm>
  )
}

export default function ResetPasswordPage(): ReactNode {
  const { t } = useTranslation('login')
  const [params] = useSearchParams()
  const [token, email] = [params.get('token'), params.get('email')]
  const user = useSession((session) => session.user)
  if (user && !(token && email)) return <Navigate to="/404" replace />
  if (user) {
    return (
      <PublicCard title={t('reset.signedIn')}>
        <p>{t('reset.signOutFirst', { email, current: user.email })}</p>
        <Button type="primary" size="large" block onClick={() => void signOut()}>
          {t('reset.signOut')}
        </Button>
        <p className="public-links">
          <Link to="/">{t('reset.stay')}</Link>
        </p>
      </PublicCard>
    )
  }
  return (
    <PublicCard title={t(params.has('invited') ? 'reset.welcome' : 'reset.title')}>
      {token && email ? <PasswordForm token={token} email={email} /> : <RequestForm />}
      <p className="public-links">
        <Link to="/login">{t('backToLogin')}</Link>
        {token && <Link to="/reset-password">{t('reset.newLink')}</Link>}
      </p>
    </PublicCard>
  )
}
