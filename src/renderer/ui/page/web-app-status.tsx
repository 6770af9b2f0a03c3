import { Alert, Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { platform } from '@renderer/platform/platform'
import { useWebApp } from '@renderer/platform/web-app'

/** Whether this browser starts the app without the server, how to install it, or why it cannot. */
export function WebAppStatus(): ReactNode {
  const { t } = useTranslation('phone')
  const { isStored, failure, install } = useWebApp()
  if (platform.isDesktop) return null
  if (!window.isSecureContext)
    return <Alert type="warning" showIcon title={t('insecure')} description={t('insecureHow')} />
  if (failure) return <Alert type="warning" showIcon title={t('untrusted')} description={t('insecureHow')} />
  if (!isStored) return null
  const isInstalled = matchMedia('(display-mode: standalone)').matches
  return (
    <div className="row muted" data-testid="stored">
      {t('stored')} {!isInstalled && !install && t('installHow')}
      {install && <Button onClick={install}>{t('install')}</Button>}
    </div>
  )
}
