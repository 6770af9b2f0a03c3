import i18next from 'i18next'
import { create } from 'zustand'
import { badgeIn } from '@shared/codes/badge'
import { api } from '@renderer/api/api'
import { signInWithToken } from '@renderer/api/auth/sign-in'
import { storeEnrolment, useEnrolment } from '@renderer/api/enrolment'
import { ApiError, errorText } from '@renderer/api/transport/api-error'
import { platform } from '@renderer/platform/platform'
import { holdScans, untilListening, type ScanInterceptor } from '@renderer/scanner/scan-listeners'
import { fullName, useSession } from '@renderer/session/session'
import { navigateTo } from '@renderer/shell/navigation'
import { toast } from '@renderer/shell/toast'
import { endOf, useStationLock } from './station-lock'

const PATIENCE_MS = 5_000

/** Why the last scan did not unlock the station. */
export const useBadgeRefusal = create<{ text: string | null }>(() => ({ text: null }))

function refuse(text: string): void {
  platform.playSound('error')
  if (useStationLock.getState().isLocked) useBadgeRefusal.setState({ text })
  else toast.error(text)
}

async function startSession(badge: string): Promise<void> {
  const { secret } = useEnrolment.getState()
  if (!secret) throw new ApiError(i18next.t('station:badge.notEnrolled'), 422, undefined)
  try {
    const body = { badge, station_secret: secret }
    const { token } = await api('POST auth/badge', { body, token: null, quiet: true, timeout: PATIENCE_MS })
    // A badge gives crew rights at most.
    if (window.location.pathname.startsWith('/admin/')) await navigateTo('/staff/dashboard')
    await signInWithToken(token)
  } catch (error) {
    if (error instanceof ApiError && error.code === 'station_not_enrolled') await storeEnrolment(null)
    // Without the server, whoever was at work can still go on.
    const isSameBadge = useStationLock.getState().badgeEnd === endOf(badge)
    if (useSession.getState().isOnline || !isSameBadge) throw error
  }
}

async function onScan(code: string): Promise<void> {
  const badge = badgeIn(code)
  if (!badge) return refuse(i18next.t('station:lock.notBadge'))
  try {
    await startSession(badge)
    useStationLock.setState({ isLocked: false, badgeEnd: endOf(badge) })
    useBadgeRefusal.setState({ text: null })
    platform.playSound('selected')
    const { user } = useSession.getState()
    if (user) toast.success(i18next.t('station:badge.signedIn', { name: fullName(user) }))
    await untilListening({ orFallback: true })
  } catch (error) {
    refuse(errorText(error))
  }
}

/** A badge never reaches a screen or a text field, and no scan is booked while it is unclear whose it is. */
export const badgeInterceptor: ScanInterceptor = {
  matches: (code) => useStationLock.getState().isLocked || badgeIn(code) !== null,
  listener: (code) => void holdScans(() => onScan(code)),
}
