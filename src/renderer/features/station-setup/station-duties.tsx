import './station.css'
import { useEffect, useLayoutEffect, type ReactNode } from 'react'
import { loadEnrolment, useEnrolment } from '@renderer/api/enrolment'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { addScanInterceptor } from '@renderer/scanner/scan-listeners'
import { useSession } from '@renderer/session/session'
import { badgeInterceptor } from './badge-sign-in'
import { startDesktopDuties } from './desktop-duties'
import { LockScreen } from './lock-screen'
import { reportStation } from './report-station'
import { useIdleLock, useStationLock } from './station-lock'

/** What a station does on every screen: it takes badges, locks when idle, and looks after itself. */
export default function StationDuties(): ReactNode {
  const isSignedIn = useSession(({ user }) => user !== null)
  const secret = useEnrolment((enrolment) => enrolment.secret)
  const isLocked = useStationLock((lock) => lock.isLocked)
  // Without the server only the session's own badge opens the lock, so a session without one stays open.
  const hasBadge = useStationLock(({ badgeEnd }) => badgeEnd !== null)
  const canUnlock = useSession(({ isOnline }) => isOnline) || hasBadge
  const idleMinutes = useStationSettings(({ idleLockMinutes }) => idleLockMinutes)

  useEffect(() => void loadEnrolment(), [])
  useLayoutEffect(() => addScanInterceptor(badgeInterceptor), [])
  useEffect(() => (platform.desktop ? startDesktopDuties(platform.desktop) : undefined), [])
  useEffect(() => (secret ? reportStation(secret) : undefined), [secret])
  useIdleLock(secret && isSignedIn && canUnlock && !isLocked ? idleMinutes : 0)
  return isLocked && isSignedIn && <LockScreen />
}
