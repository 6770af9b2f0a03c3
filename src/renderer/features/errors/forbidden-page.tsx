import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSession } from '@renderer/session/session'
import { ErrorCard } from './error-card'

export default function ForbiddenPage(): ReactNode {
  const { t } = useTranslation('login')
  // Otherwise an admin would be told to ask an admin.
  const needsTwoStep = useSession(({ user }) => user?.needs_two_step)
  return <ErrorCard status={403} text={needsTwoStep ? t('twoStep.required') : undefined} />
}
