import i18next from 'i18next'
import { create } from 'zustand'
import { badgeIn } from '@shared/codes/badge'
import { api } from '@renderer/api/api'
import { signInWithoutToken, signInWithToken, signOut } from '@renderer/api/auth/sign-in'
import { currentToken } from '@renderer/api/auth/tokens'
import { storeEnrolment, useEnrolment } from '@renderer/api/enrolment'
import { ApiError, errorText } from '@renderer/api/transport/api-error'
import { refreshQueries } from '@renderer/api/use-api'
import { platform } from '@renderer/platform/platform'
import { holdScans, untilListening, type ScanInterceptor } from '@renderer/scanner/scan-listeners'
import { fullName, useSession } from '@renderer/session/session'
import { navigateTo } from '@renderer/shell/navigation'
import { toast } from '@renderer/shell/toast'
import { dropRevokedBadges, forgetBadge, ownerOfBadge, rememberBadge } from './known-badges'
import { loadDesk } from './load-later'
import { endOf, useStationLock } from './station-lock'

const PATIENCE_MS = 5_000

/** Why the last scan did not unlock the station. */
export const useBadgeRefusal = create<{ text: string | null }>(() => ({ text: null }))

/** Taken without the server. It is never stored, and signs in as soon as the server is back. */
let pending: { badge: string; userId: number } | null = null

async function refuse(text: string): Promise<void> {
  if (useStationLock.getState().isLocked) useBadgeRefusal.setState({ text })
  else {
    const atWork = useSession.getState().user && (await loadDesk())
    atWork?.noteBadge(text)
    // An open desk sounds and asks by itself.
    if (atWork?.useDesk.getState().job) return
    toast.error(text)
  }
  platform.playSound('error')
}

/** A badge gives crew rights at most. */
async function leaveAdminPages(): Promise<void> {
  if (window.location.pathname.startsWith('/admin/')) await navigateTo('/staff/dashboard')
}

async function signInAtServer(badge: string): Promise<void> {
  const { secret } = useEnrolment.getState()
  if (!secret) throw new ApiError(i18next.t('station:badge.notEnrolled'), 422, undefined)
  try {
    const body = { badge, station_secret: secret }
    const { token } = await api('POST auth/badge', { body, token: null, quiet: true, timeout: PATIENCE_MS })
    await leaveAdminPages()
    await signInWithToken(token)
  } catch (error) {
    if (error instanceof ApiError && error.status === 422) forgetBadge(badge)
    if (error instanceof ApiError && error.code === 'station_not_enrolled') await storeEnrolment(null)
    throw error
  }
  pending = null
  const { user } = useSession.getState()
  if (user) rememberBadge(badge, user)
}

async function startSession(badge: string): Promise<void> {
  try {
    await signInAtServer(badge)
  } catch (error) {
    if (useSession.getState().isOnline || !useEnrolment.getState().secret) throw error
    // Whoever was at work goes on in their session.
    if (useStationLock.getState().badgeEnd === endOf(badge) && useSession.getState().user) return
    const owner = ownerOfBadge(badge)
    if (!owner) throw new ApiError(i18next.t('station:badge.unknownOffline'), null, undefined)
    await leaveAdminPages()
    await signInWithoutToken(owner)
    pending = { badge, userId: owner.id }
  }
}

/** Call it while the server is there. A badge that was revoked meanwhile ends its session; its scans are kept. */
export async function confirmBadges(): Promise<void> {
  const taken = pending
  const isAtWork = (): boolean => taken?.userId === useSession.getState().user?.id && !currentToken()
  if (taken && isAtWork()) {
    await holdScans(() =>
      signInAtServer(taken.badge).then(refreshQueries, async (error: unknown) => {
        if (!(error instanceof ApiError) || error.status !== 422 || !isAtWork()) return
        await signOut()
        await refuse(error.text)
      }),
    )
  }
  await dropRevokedBadges()
}

async function onScan(code: string): Promise<void> {
  const badge = badgeIn(code)
  if (!badge) return refuse(i18next.t('station:lock.notBadge'))
  try {
    const { desk, noteBadge } = await loadDesk()
    // What was scanned before the badge is still the last person's.
    await desk.idle()
    await startSession(badge)
    noteBadge(null)
    useStationLock.setState({ isLocked: false, badgeEnd: endOf(badge) })
    useBadgeRefusal.setState({ text: null })
    platform.playSound('selected')
    const { user } = useSession.getState()
    if (user) toast.success(i18next.t('station:badge.signedIn', { name: fullName(user) }))
    await untilListening({ orFallback: true })
  } catch (error) {
    await refuse(errorText(error))
  }
}

/** A badge never reaches a screen or a text field, and no scan is booked while it is unclear whose it is. */
export const badgeInterceptor: ScanInterceptor = {
  matches: (code) => useStationLock.getState().isLocked || badgeIn(code) !== null,
  listener: (code) => void holdScans(() => onScan(code)),
}
