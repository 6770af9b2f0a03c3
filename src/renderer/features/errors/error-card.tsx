import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { PublicCard } from '@renderer/ui/page/public-card'

export function ErrorCard({ status, text }: { status: 403 | 404; text?: string }): ReactNode {
  const { t } = useTranslation('shell')
  return (
    <PublicCard title={t(`error${status}.title`)}>
      <p>{text ?? t(`error${status}.text`)}</p>
      <LinkButton to="/" type="primary" size="large" block>
        {t('goHome')}
      </LinkButton>
    </PublicCard>
  )
}
