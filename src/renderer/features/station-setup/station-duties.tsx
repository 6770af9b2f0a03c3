import './station.css'
import { useEffect, useLayoutEffect, type ReactNode } from 'react'
import { loadEnrolment, useEnrolment } from '@renderer/api/enrolment'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { addScanInterceptor } from '@renderer/scanner/scan-listeners'
import { useSession } from '@renderer/session/session'
import { badgeInterceptor, confirmBadges } from './badge-sign-in'
import { startDesktopDuties } from './desktop-duties'
import { LockScreen } from './lock-screen'
import { reportStation } from './report-station'
import { useIdleLock, useStationLock } from './station-lock'

const BADGE_CHECK_INTERVAL_MS = 60_000

/** What a station does on every screen: it takes badges, locks when idle, and looks after itself. */
export default function StationDuties(): ReactNode {
  const isSignedIn = useSession(({ user }) => user !== null)
  const secret = useEnrolment((enrolment) => enrolment.secret)
  const isLocked = useStationLock((lock) => lock.isLocked)
  // Without the server only a badge that the station knows opens the lock, so a session without one stays open.
  const hasBadge = useStationLock(({ badgeEnd }) => badgeEnd !== null)
  const isOnline = useSession((session) => session.isOnline)
  const canUnlock = isOnline || hasBadge
  const idleMinutes = useStationSettings(({ idleLockMinutes }) => idleLockMinutes)

  useEffect(() => void loadEnrolment(), [])
  useEffect(() => {
    if (!secret || !isOnline) return
    void confirmBadges()
    const timer = setInterval(() => void confirmBadges(), BADGE_CHECK_INTERVAL_MS)
    return () => clearInterval(timer)
  }, [secret, isOnline])
  useLayoutEffect(() => addScanInterceptor(badgeInterceptor), [])
  useEffect(() => (platform.desktop ? startDesktopDuties(platform.desktop) : undefined), [])
  useEffect(() => (secret ? reportStation(secret) : undefined), [secret])
  useIdleLock(secret && isSignedIn && canUnlock && !isLocked ? idleMinutes : 0)
  return isLocked && isSignedIn && <LockScreen />
}
