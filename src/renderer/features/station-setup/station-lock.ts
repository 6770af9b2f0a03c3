import { useEffect } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { platform } from '@renderer/platform/platform'
import { useSession } from '@renderer/session/session'
import { onActivity } from './activity'

const BADGE_END_LENGTH = 6

interface StationLock {
  isLocked: boolean
  /** The end of the badge that began this session: enough to know it again offline, too little to sign in. */
  badgeEnd: string | null
}

const OPEN: StationLock = { isLocked: false, badgeEnd: null }

/** Stored, so that neither a reload nor a restart opens the lock. */
export const useStationLock = create<StationLock>()(persist(() => OPEN, { name: 'station_lock' }))

useStationLock.subscribe(() => void platform.desktop?.flushStorage())
useSession.subscribe(({ user, status }, before) => {
  const isNewSession = before.status === 'ready' ? user?.id !== before.user?.id : status === 'ready' && !user
  if (isNewSession) useStationLock.setState(OPEN)
})

export const endOf = (badge: string): string => badge.slice(-BADGE_END_LENGTH)

/** Locks the station once nobody has touched it or scanned for so long; 0 never does. */
export function useIdleLock(minutes: number): void {
  useEffect(() => {
    if (minutes === 0) return
    let timer: ReturnType<typeof setTimeout>
    const restart = (): void => {
      clearTimeout(timer)
      timer = setTimeout(() => useStationLock.setState({ isLocked: true }), minutes * 60_000)
    }
    restart()
    const stopListening = onActivity(restart)
    return () => {
      clearTimeout(timer)
      stopListening()
    }
  }, [minutes])
}
