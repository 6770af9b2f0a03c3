import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useRouteError } from 'react-router-dom'
import { useOnScreen } from '@renderer/desk/verdict-screen'

export function Notice({ title, text }: { title: string; text: string }): ReactNode {
  const { t } = useTranslation('shell')
  return (
    <div className="notice" role="alert">
      <h1>{title}</h1>
      <p className="muted">{text}</p>
      <Button type="primary" onClick={() => window.location.reload()}>
        {t('reload')}
      </Button>
    </div>
  )
}

/** Also what shows when a screen's code is gone because the server was updated meanwhile. */
export function CrashPage(): ReactNode {
  useOnScreen('crash')
  const { t } = useTranslation('shell')
  return <Notice title={t('crash.title')} text={t('crash.text', { reason: String(useRouteError()) })} />
}
