import './station.css'
import { useEffect, useLayoutEffect, type ReactNode } from 'react'
import { loadEnrolment, useEnrolment } from '@renderer/api/enrolment'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { addScanInterceptor } from '@renderer/scanner/scan-listeners'
import { useSession } from '@renderer/session/session'
import { navigateTo } from '@renderer/shell/navigation'
import { badgeInterceptor } from './badge-sign-in'
import { LockScreen } from './lock-screen'
import { useIdleLock, useStationLock } from './station-lock'

/** What a station does on every screen: it takes badges, locks when idle, and shows the way out of the kiosk. */
export default function StationDuties(): ReactNode {
  const isSignedIn = useSession(({ user }) => user !== null)
  const isEnrolled = useEnrolment(({ secret }) => Boolean(secret))
  const isLocked = useStationLock((lock) => lock.isLocked)
  // Without the server only the session's own badge opens the lock, so a session without one stays open.
  const hasBadge = useStationLock(({ badgeEnd }) => badgeEnd !== null)
  const canUnlock = useSession(({ isOnline }) => isOnline) || hasBadge
  const idleMinutes = useStationSettings(({ idleLockMinutes }) => idleLockMinutes)

  useEffect(() => void loadEnrolment(), [])
  useLayoutEffect(() => addScanInterceptor(badgeInterceptor), [])
  useEffect(() => platform.desktop?.onLeaveKiosk(() => void navigateTo('/station')), [])
  useIdleLock(isEnrolled && isSignedIn && canUnlock && !isLocked ? idleMinutes : 0)
  return isLocked && isSignedIn && <LockScreen />
}
