import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { API_LEVEL } from '@shared/limits'
import { useSession } from '@renderer/session/session'

/** A server ignores the fields that it does not know, so only the station can notice. */
export function OlderServerBanner(): ReactNode {
  const { t } = useTranslation('shell')
  const isOlder = useSession(({ meta }) => meta !== null && meta.api_level < API_LEVEL)
  const serverUrl = useSession((session) => session.serverUrl)
  if (!isOlder) return null
  const { hostname } = new URL(serverUrl || window.location.href)
  return <Alert banner role="status" title={t('olderServer', { host: hostname })} />
}
