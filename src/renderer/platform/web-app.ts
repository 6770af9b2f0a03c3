// The web app on a home screen. A service worker keeps its files; the replica and the outbox are none of its business.
import { create } from 'zustand'
import { HOUR_MS } from '@shared/durations'
import { platform } from './platform'

interface WebApp {
  /** Its files are on the device, so it starts without the server. */
  isStored: boolean
  /** Why they could not be stored, as under a certificate that the browser does not trust. */
  failure: string | null
  hasUpdate: boolean
  /** Set while the browser offers to install it. */
  install: (() => void) | null
}

export const useWebApp = create<WebApp>(() => ({
  isStored: false,
  failure: null,
  hasUpdate: false,
  install: null,
}))

const BUSY_LOCK = 'rampe-desk'
const LEAVING_MS = 500
const SWITCH_PATIENCE_MS = 3_000

/** Plain http has no service workers, and the desktop app needs none. */
const isPossible = !platform.isDesktop && 'serviceWorker' in navigator

/** Until the returned function is called, no tab switches to another version. */
export function holdUpdates(): () => void {
  let release = (): void => undefined
  const released = new Promise<void>((resolve) => (release = resolve))
  if (isPossible) void navigator.locks.request(BUSY_LOCK, { mode: 'shared' }, () => released)
  return release
}

function activate(waiting: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && resolve(true))
    setTimeout(resolve, SWITCH_PATIENCE_MS, false)
    waiting.postMessage({ type: 'SKIP_WAITING' })
  })
}

/** Reloads into the version that waits. False if there is none, or a desk is open in any tab. */
export async function switchToUpdate(): Promise<boolean> {
  const waiting = isPossible ? (await navigator.serviceWorker.getRegistration())?.waiting : null
  if (!waiting) return false
  // A desk that has just been left gives its lock back a moment later.
  const hasSwitched = await navigator.locks
    .request(BUSY_LOCK, { signal: AbortSignal.timeout(LEAVING_MS) }, () => activate(waiting))
    .catch(() => false)
  if (hasSwitched) window.location.reload()
  return hasSwitched
}

/** Makes it installable, and stores its files. A new version is stored beside the old one, and waits. */
export async function keepWebApp(): Promise<void> {
  if (!isPossible) return
  window.addEventListener('beforeinstallprompt', (event) => {
    const install = (): void => {
      useWebApp.setState({ install: null })
      void (event as Event & { prompt(): Promise<unknown> }).prompt()
    }
    useWebApp.setState({ install })
  })
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'manifest', href: '/manifest.webmanifest' }),
  )
  try {
    const registration =
      (await navigator.serviceWorker.getRegistration()) ?? (await navigator.serviceWorker.register('/sw.js'))
    const look = (): void => {
      const { active, waiting, installing } = registration
      useWebApp.setState({ isStored: active !== null, hasUpdate: active !== null && waiting !== null })
      for (const worker of [waiting, installing]) worker?.addEventListener('statechange', look)
    }
    registration.addEventListener('updatefound', look)
    look()
    const ask = (): void => void registration.update().catch(() => undefined)
    setInterval(ask, HOUR_MS)
    platform.onWake(ask)
    ask()
  } catch (error) {
    useWebApp.setState({ failure: String(error) })
  }
}
