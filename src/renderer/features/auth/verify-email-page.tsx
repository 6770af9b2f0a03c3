import { useMutation } from '@tanstack/react-query'
import { Alert, Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate, useSearchParams } from 'react-router-dom'
import { errorText } from '@renderer/api/transport/api-error'
import { send } from '@renderer/api/transport/send'
import { PublicCard } from '@renderer/ui/page/public-card'

/** It takes a click, so that a mail filter that opens the link confirms nothing. */
export default function VerifyEmailPage(): ReactNode {
  const { t } = useTranslation('login')
  const navigate = useNavigate()
  const [params] = useSearchParams()
  const [token, email] = [params.get('token') ?? '', params.get('email') ?? '']
  const verify = useMutation({
    mutationFn: () => send('POST auth/verify', { body: { token, email } }),
    onSuccess: () => navigate('/login', { replace: true, state: { notice: 'verified', email } }),
  })
  return (
    <PublicCard title={t('verify.title')}>
      {verify.error && <Alert className="form-alert" type="error" title={errorText(verify.error)} />}
      {token && email ? (
        <>
          <p>{t('verify.text', { email })}</p>
          <Button
            type="primary"
            size="large"
            block
            loading={verify.isPending}
            onClick={() => verify.mutate()}
          >
            {t('verify.submit')}
          </Button>
        </>
      ) : (
        <Alert type="error" title={t('verify.incomplete')} />
      )}
      <p className="public-links">
        <Link to="/login">{t('backToLogin')}</Link>
      </p>
    </PublicCard>
  )
}
