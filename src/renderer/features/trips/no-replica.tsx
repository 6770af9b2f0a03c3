import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useSession } from '@renderer/session/session'
import { useStation } from '@renderer/station/use-station'
import { Loading } from '@renderer/ui/basics/query-state'

export function NoReplica(): ReactNode {
  const { t } = useTranslation('desk')
  const error = useStation((station) => station.storageFailure)
  const isOnline = useSession((session) => session.isOnline)
  if (isOnline && !error) return <Loading />
  return <Alert type="error" showIcon title={error ? t('notStored', { error }) : t('noCopy')} />
}
