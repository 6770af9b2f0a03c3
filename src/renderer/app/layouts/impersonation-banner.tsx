import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { stopImpersonation } from '@renderer/api/auth/sign-in'
import { fullName, useSession } from '@renderer/session/session'

export function ImpersonationBanner(): ReactNode {
  const { t } = useTranslation('shell')
  const user = useSession((session) => session.isImpersonating && session.user)
  if (!user) return null
  return (
    <div className="impersonation-banner" role="status">
      {t('impersonation.banner', { name: fullName(user) })}
      <Button size="small" onClick={() => void stopImpersonation()}>
        {t('impersonation.stop')}
      </Button>
    </div>
  )
}
