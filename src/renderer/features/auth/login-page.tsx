import { useMutation } from '@tanstack/react-query'
import { Alert, Button, Form, Input } from 'antd'
import { lazy, Suspense, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useLocation } from 'react-router-dom'
import { ApiError, asksForCode, errorText } from '@renderer/api/transport/api-error'
import { send } from '@renderer/api/transport/send'
import { useSession } from '@renderer/session/session'
import { useBrandName, useSetting } from '@renderer/session/settings'
import { Slot } from '@renderer/ui/basics/slot'
import { SignInCodeField } from '@renderer/ui/form/sign-in-code-field'
import { PublicCard } from '@renderer/ui/page/public-card'
import { logIn, type Credentials } from './log-in'

const SetupCard = lazy(() => import('./setup-card'))
const LoginRefusal = lazy(() => import('./login-refusal'))
const EXPLAINED_ERRORS = ['invalid_credentials', 'not_verified', 'locked']

function LoginError({ error, onResend }: { error: Error; onResend: () => void }): ReactNode {
  const code = error instanceof ApiError && EXPLAINED_ERRORS.find((known) => known === error.code)
  if (!code) return errorText(error)
  return (
    <Suspense fallback={errorText(error)}>
      <LoginRefusal code={code} onResend={onResend} />
    </Suspense>
  )
}

export default function LoginPage(): ReactNode {
  const { t } = useTranslation('login')
  const title = useSetting('layout.login.name', useBrandName())
  const contact = useSetting('contact.email', '')
  const needsSetup = useSession(({ meta }) => meta?.needs_setup)
  const hasExpired = useSession(({ endedBy }) => endedBy === 'expiry')
  const arrival = useLocation().state as { notice?: 'passwordSet' | 'verified'; email?: string } | null
  const [needsCode, setNeedsCode] = useState(false)
  const login = useMutation({
    mutationFn: logIn,
    onError: (error) => asksForCode(error) && setNeedsCode(true),
  })
  const resend = useMutation({
    mutationFn: (email: string) => send('POST auth/resend_mail', { body: { email } }),
    onSuccess: login.reset,
  })
  if (needsSetup) {
    return (
      <>
        <SetupCard />
        <Slot name="login" />
      </>
    )
  }

  function submit(credentials: Credentials): void {
    resend.reset()
    if (!login.isPending) login.mutate(credentials)
  }

  const error = resend.error ?? (asksForCode(login.error) ? null : login.error)
  return (
    <>
      <PublicCard title={title}>
        {hasExpired && !error && <Alert className="form-alert" type="info" title={t('expired')} />}
        {arrival?.notice && login.isIdle && (
          <Alert className="form-alert" type="success" title={t(arrival.notice)} />
        )}
        {resend.isSuccess && <Alert className="form-alert" type="success" title={t('resent')} />}
        {error && (
          <Alert
            className="form-alert"
            type="error"
            title={<LoginError error={error} onResend={() => resend.mutate(login.variables?.email ?? '')} />}
          />
        )}
        <Form
          name="login"
          initialValues={{ email: arrival?.email }}
          layout="vertical"
          size="large"
          requiredMark={false}
          noValidate
          onValuesChange={(changed: Partial<Credentials>) => 'email' in changed && setNeedsCode(false)}
          onFinish={submit}
        >
          <Form.Item name="email" label={t('email')} rules={[{ required: true, whitespace: true }]}>
            <Input type="email" autoComplete="username" autoFocus />
          </Form.Item>
          <Form.Item name="password" label={t('password')} rules={[{ required: true }]}>
            <Input.Password autoComplete="current-password" />
          </Form.Item>
          {needsCode && <SignInCodeField />}
          <Button type="primary" htmlType="submit" block loading={login.isPending}>
            {t('submit')}
          </Button>
        </Form>
        <p className="public-links">
          <Link to="/reset-password">{t('forgot')}</Link>
        </p>
      </PublicCard>
      {contact && (
        <p className="public-card slim" style={{ margin: 0 }}>
          {t('noAccount')} <a href={`mailto:${contact}`}>{t('register')}</a>
        </p>
      )}
      <Slot name="login" />
    </>
  )
}
