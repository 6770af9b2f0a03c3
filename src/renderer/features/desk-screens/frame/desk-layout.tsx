import './desk.css'
import './desk-list.css'
import './desk-side.css'
import './desk-phone.css'
import { ArrowLeftOutlined } from '@ant-design/icons'
import { Alert } from 'antd'
import { useLayoutEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { useRememberVehicles } from '@renderer/api/use-vehicles'
import { enterMode } from '@renderer/desk/commands'
import { FREE_MODES, type Mode } from '@renderer/desk/core/job'
import { atDesk, followAddress, useDesk } from '@renderer/desk/use-desk'
import { useStation } from '@renderer/station/use-station'
import { useDocumentTitle } from '@renderer/ui/page/page'
import { CameraButton, CameraView } from './camera-view'
import { ContextBar } from './context-bar'
import { DefectDescription } from './defect-description'
import { LastScans } from './last-scans'
import { ManualEntry } from './manual-entry'
import { VerdictPanel } from './verdict-panel'

/** An event's phases, or the modes that need no event. */
export function ModeTabs({
  modes = FREE_MODES,
  eventId = null,
}: {
  modes?: readonly Mode[]
  eventId?: number | null
}): ReactNode {
  const { t } = useTranslation('desk')
  const current = useDesk(({ job }) => job?.mode)
  const isTransfer = useStation(({ stock }) => Boolean(stock?.events.get(eventId ?? 0)?.to_warehouse_id))
  return (
    <div className="mode-tabs" role="group" aria-label={t('modes')}>
      {modes.map((mode) => (
        <button
          type="button"
          key={mode}
          aria-pressed={mode === current}
          onClick={() => atDesk(enterMode(mode, eventId))}
        >
          {t(`mode.${mode}`, { context: isTransfer ? 'transfer' : undefined })}
        </button>
      ))}
    </div>
  )
}

interface DeskLayoutProps {
  title: string
  subtitle?: ReactNode
  actions?: ReactNode
  backTo?: string
  /** The work at hand, beside the last scans. */
  children: ReactNode
}

/** The frame of every screen that books scans. */
export function DeskLayout({
  title,
  subtitle,
  actions = <ModeTabs />,
  backTo,
  children,
}: DeskLayoutProps): ReactNode {
  const { t } = useTranslation('desk')
  const storageFailure = useStation((station) => station.storageFailure)
  useDocumentTitle(title)
  useRememberVehicles()
  useLayoutEffect(followAddress, [])
  return (
    <div className="desk">
      <div className="desk-header">
        <Link
          to={backTo ?? '/staff/events'}
          className="desk-row-button"
          aria-label={t(backTo ? 'common:back' : 'toEvents')}
        >
          <ArrowLeftOutlined aria-hidden />
        </Link>
        <div className="desk-row-text">
          <h1>{title}</h1>
          <small>{subtitle}</small>
        </div>
        {actions}
      </div>
      {storageFailure ? (
        <Alert type="error" showIcon title={t('notStored', { error: storageFailure })} />
      ) : (
        <VerdictPanel />
      )}
      <div className="desk-work">{children}</div>
      <div className="desk-side">
        <CameraView />
        <CameraButton />
        <ManualEntry />
        <ContextBar />
        <LastScans />
        <DefectDescription />
      </div>
    </div>
  )
}
