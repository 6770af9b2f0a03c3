import './connection.css'
import {
  CheckCircleOutlined,
  DisconnectOutlined,
  HourglassOutlined,
  WarningOutlined,
} from '@ant-design/icons'
import { Tooltip } from 'antd'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { useApiQuery } from '@renderer/api/use-api'
import { useHasRole, useSession } from '@renderer/session/session'
import { toast } from '@renderer/shell/toast'
import { useStation } from '@renderer/station/use-station'
import { useLiveUpdates } from './use-live-updates'

const ICONS = {
  online: CheckCircleOutlined,
  slow: HourglassOutlined,
  offline: DisconnectOutlined,
  paused: WarningOutlined,
}

function Conflicts(): ReactNode {
  const { t } = useTranslation('connection')
  const query = { per_page: 1, grouped: true }
  const count = useApiQuery('GET conflicts', { query, quiet: true, topic: 'conflicts' }).data?.meta.total
  if (!count) return null
  return (
    <Link to="/staff/conflicts" className="connection paused">
      <WarningOutlined aria-hidden /> {t('conflictCount', { count })}
    </Link>
  )
}

/** In the top bar: the connection, the unsent scans and the open conflicts. */
export default function ConnectionStatus(): ReactNode {
  useLiveUpdates()
  const { t } = useTranslation('connection')
  const isCrew = useHasRole('staff')
  const isOnline = useSession((session) => session.isOnline)
  const unsent = useStation((station) => station.unsent)
  const isSlow = useStation((station) => station.isSlow)
  const failure = useStation((station) => station.failure)
  useEffect(() => {
    // Nobody at a desk hovers over the status to learn why.
    if (failure && isCrew) toast.warning(t('hint.paused', { failure }))
  }, [failure, isCrew, t])
  if (!isCrew && isOnline) return null

  const state = !isOnline ? 'offline' : failure ? 'paused' : isSlow ? 'slow' : 'online'
  const Icon = ICONS[state]
  return (
    <>
      {isCrew && <Conflicts />}
      <Tooltip title={isCrew && t(`hint.${state}`, { failure })}>
        <span className={`connection ${state}`} data-testid="connection" data-unsent={unsent}>
          <Icon aria-hidden />
          <span className={state === 'online' ? 'wide-only' : undefined} role="status">
            {t(`state.${state}`)}
          </span>
          {isCrew && (
            <span className={unsent ? undefined : 'wide-only'}>{t('unsent', { count: unsent })}</span>
          )}
        </span>
      </Tooltip>
    </>
  )
}
