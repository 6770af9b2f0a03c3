import { SignatureOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { handoverPath } from '@renderer/desk/core/job'
import { LinkButton } from '@renderer/ui/basics/link-button'

export function HandoverButton({ eventId, what }: { eventId: number; what?: string }): ReactNode {
  const { t } = useTranslation('trips')
  return (
    <LinkButton to={handoverPath(eventId, what)} icon={<SignatureOutlined aria-hidden />}>
      {t('signature')}
    </LinkButton>
  )
}
