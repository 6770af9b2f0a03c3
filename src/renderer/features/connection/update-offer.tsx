import { Alert, Button } from 'antd'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useMatches } from 'react-router-dom'
import { holdUpdates, switchToUpdate, useWebApp } from '@renderer/platform/web-app'
import { toast } from '@renderer/shell/toast'

/** A new version of the web app waits for the next start. Away from the desks it is offered sooner. */
export default function UpdateOffer(): ReactNode {
  const { t } = useTranslation('phone')
  const hasUpdate = useWebApp((app) => app.hasUpdate)
  const isAtWork = useMatches().some(({ handle }) => (handle as { wide?: boolean } | undefined)?.wide)
  useEffect(() => (isAtWork ? holdUpdates() : undefined), [isAtWork])
  if (!hasUpdate || isAtWork) return null
  const update = (): Promise<unknown> =>
    switchToUpdate().then((isDone) => isDone || toast.warning(t('update.busy')))
  return (
    <Alert
      banner
      type="info"
      role="note"
      title={t('update.ready')}
      action={<Button onClick={() => void update()}>{t('update.now')}</Button>}
    />
  )
}
