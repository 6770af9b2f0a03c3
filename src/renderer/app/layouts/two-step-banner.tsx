import { Alert, Button } from 'antd'
import { lazy, Suspense, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useUser } from '@renderer/session/session'

const TwoStepDialog = lazy(() => import('@renderer/features/auth/two-step-dialog'))

export function TwoStepBanner(): ReactNode {
  const { t } = useTranslation('login')
  const { needs_two_step } = useUser()
  const [isOpen, setIsOpen] = useState(false)
  const action = (
    <Button type="primary" size="small" onClick={() => setIsOpen(true)}>
      {t('twoStep.setUp')}
    </Button>
  )
  return (
    <>
      {needs_two_step && <Alert banner role="status" title={t('twoStep.required')} action={action} />}
      <Suspense>{isOpen && <TwoStepDialog onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  )
}
