import { hasRole } from '@shared/roles'
import { keepWebApp } from '@renderer/platform/web-app'
import { useSession, type Session } from '@renderer/session/session'
import { pageRoutes } from './routes'

/** Beside the desks: what signing out and in by badge leads through, and the driver's pages. */
const ALSO = [
  '/login',
  '/dashboard',
  '/staff/dashboard',
  '/staff/conflicts',
  '/staff/trips',
  '/staff/trips/:code',
]
const THEIR_SLOTS = [
  () => import('@renderer/features/auth/demo-accounts'),
  () => import('@renderer/features/station-setup/station-notices'),
  () => import('@renderer/features/care/care-notices'),
  () => import('@renderer/features/trips/trip-notices'),
]

/** One scan leads from any desk to any other, and by then the server, which has their code, may be away. */
export function preloadForOffline(): void {
  const pages = pageRoutes.filter(
    ({ path, wide }) => (wide && path.startsWith('/staff/')) || ALSO.includes(path),
  )
  const loadIfCrew = ({ user }: Session): void => {
    if (!hasRole(user?.role, 'staff')) return
    stop()
    void keepWebApp()
    for (const load of [...pages.map(({ page }) => page), ...THEIR_SLOTS]) load().catch(() => undefined)
  }
  const stop = useSession.subscribe(loadIfCrew)
  loadIfCrew(useSession.getState())
}
