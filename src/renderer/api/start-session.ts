import { platform } from '@renderer/platform/platform'
import { keepLastKnown, readLastKnown } from '@renderer/session/last-known'
import { useSession } from '@renderer/session/session'
import { api } from './api'
import { loadInstance } from './auth/instance'
import { becomeUser } from './auth/sign-in'
import { currentToken, loadTokens, refreshToken, TOKEN_NAMES } from './auth/tokens'
import { queryClient } from './transport/query-client'

const REFRESH_INTERVAL_MS = 30 * 60_000
const RECONNECT_INTERVAL_MS = 10_000
const USER_TIMEOUT_MS = 5_000

/** Without the server, the app goes on with what it knows. */
const carryOn = (): void => undefined

async function loadUser(): Promise<void> {
  if (!currentToken()) return
  const before = useSession.getState().user?.id
  const user = await api('GET auth/user', { quiet: true, timeout: USER_TIMEOUT_MS })
  if (currentToken() && useSession.getState().user?.id === before) becomeUser(user)
}

/** Loads the settings and the signed-in user anew. Call it when either has changed. It never throws. */
export async function reloadSession(): Promise<void> {
  await loadInstance().then(loadUser).catch(carryOn)
}

async function refreshTokens(): Promise<void> {
  for (const name of TOKEN_NAMES) await refreshToken(name)
  await loadUser()
}

function renew(): void {
  loadInstance().then(refreshTokens).catch(carryOn)
}

async function followOtherTab({ key }: StorageEvent): Promise<void> {
  if (!TOKEN_NAMES.some((name) => name === key)) return
  await loadTokens()
  if (currentToken()) await loadUser().catch(carryOn)
  else becomeUser(null, 'sign_out')
}

function keepSessionAlive(): void {
  setInterval(renew, REFRESH_INTERVAL_MS)
  setInterval(() => useSession.getState().isOnline || renew(), RECONNECT_INTERVAL_MS)
  platform.onWake(renew)
  window.addEventListener('storage', (event) => void followOtherTab(event))
  useSession.subscribe(({ isOnline }, before) => {
    if (isOnline && !before.isOnline) void queryClient.invalidateQueries()
  })
}

export async function startSession(): Promise<void> {
  const serverUrl = await platform.serverUrl()
  if (serverUrl === null) return useSession.setState({ status: 'no_server' })
  useSession.setState({ serverUrl })

  const known = readLastKnown()
  try {
    await loadInstance()
  } catch {
    if (known?.serverUrl !== serverUrl) {
      setTimeout(() => void startSession(), RECONNECT_INTERVAL_MS)
      return useSession.setState({ status: 'unreachable' })
    }
    useSession.setState({ meta: known.meta, settings: known.settings, isOnline: false })
  }

  await loadTokens()
  const { meta, isOnline } = useSession.getState()
  if (currentToken() && known && known.meta?.instance_id === meta?.instance_id) becomeUser(known.user)
  if (isOnline) await refreshTokens().catch(carryOn)
  keepLastKnown()
  useSession.setState({ status: 'ready' })
  keepSessionAlive()
}
