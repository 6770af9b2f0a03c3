import './station.css'
import { useQuery } from '@tanstack/react-query'
import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { platform } from '@renderer/platform/platform'
import { LanguageSwitch } from '@renderer/ui/basics/language-switch'
import { PublicCard } from '@renderer/ui/page/public-card'
import { DamagedDatabase } from './damaged-database'
import { ServerChoice } from './server-choice'
import { useDesktopState } from './use-desktop-state'

/** The desktop app without a server: it has none yet, its own does not start, or a new one does not answer. */
export default function FirstStart(): ReactNode {
  const { t } = useTranslation('station')
  const { desktop } = platform
  const state = useDesktopState()
  const { data: server } = useQuery({ queryKey: ['server state'], queryFn: () => desktop?.serverState() })
  if (!desktop || !state || !server) return null

  return (
    <div className="public-layout">
      <main>
        <PublicCard title={t('start.title')} wide>
          <div className="stack">
            {server.status === 'failed' && server.damage && (
              <DamagedDatabase desktop={desktop} damage={server.damage} />
            )}
            {server.status === 'failed' && !server.damage && (
              <Alert
                type="error"
                showIcon
                title={t('start.failed')}
                description={`${server.message} ${t('start.log', { file: state.logFile })}`}
              />
            )}
            {server.status === 'ready' && (
              <Alert
                type="warning"
                showIcon
                title={t('start.unreachable', { url: server.url })}
                description={t('shell:unreachable.text')}
              />
            )}
            {state.kiosk && state.connection ? (
              <div>{t('start.kiosk')}</div>
            ) : (
              <ServerChoice desktop={desktop} />
            )}
          </div>
        </PublicCard>
      </main>
      <footer>
        <LanguageSwitch />
      </footer>
    </div>
  )
}
