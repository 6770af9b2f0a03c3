import { Suspense, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Outlet } from 'react-router-dom'
import { API_LEVEL } from '@shared/limits'
import { platform } from '@renderer/platform/platform'
import { useSession } from '@renderer/session/session'
import { Slot } from '@renderer/ui/basics/slot'
import { Notice } from './crash-page'

function Starting(): ReactNode {
  const { t } = useTranslation()
  return (
    <div className="notice starting" role="status" aria-busy>
      <img src="/logo.svg" width={56} alt={t('loading')} />
      <p>{t('shell:slowStart')}</p>
    </div>
  )
}

/** Shows the app once its server is known, and otherwise why not. */
export function Root(): ReactNode {
  const { t } = useTranslation('shell')
  const status = useSession((session) => session.status)
  const isTooOld = useSession(({ meta }) => (meta?.min_client_level ?? 0) > API_LEVEL)
  const environment = useSession(({ meta }) => meta?.environment)

  if (status === 'starting') return <Starting />
  if (status !== 'ready') {
    return platform.isDesktop ? (
      <Slot name="noServer" />
    ) : (
      <Notice title={t('unreachable.title')} text={t('unreachable.text')} />
    )
  }
  if (isTooOld) return <Notice title={t('tooOld.title')} text={t('tooOld.text')} />
  return (
    <>
      <Suspense fallback={<Starting />}>
        <Outlet />
      </Suspense>
      <Slot name="always" />
      {environment !== 'production' && (
        <aside className="staging-marker" aria-label={t('environment')}>
          {environment}
        </aside>
      )}
    </>
  )
}
