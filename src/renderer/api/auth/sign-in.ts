import type { User } from '@shared/api/auth'
import { useSession, type Session } from '@renderer/session/session'
import { navigateTo } from '@renderer/shell/navigation'
import { queryClient } from '../transport/query-client'
import { send } from '../transport/send'
import { currentToken, storeToken, TOKEN_NAMES } from './tokens'

const LOGOUT_TIMEOUT_MS = 3_000

/** Nothing that one person loaded may be shown to the next. */
export function becomeUser(user: User | null, endedBy: Session['endedBy'] = null): void {
  if (user?.id !== useSession.getState().user?.id) queryClient.clear()
  useSession.setState({ user, endedBy, isImpersonating: currentToken('auth_token_impersonate') !== null })
}

/** Best effort: a token that the server never hears of again expires by itself. */
function revoke(token: string | null): void {
  if (token) send('POST auth/logout', { token, timeout: LOGOUT_TIMEOUT_MS }).catch(() => undefined)
}

/** Starts a session with a token from a password, the set-up or a badge. It replaces the current one. */
export async function signInWithToken(token: string): Promise<void> {
  const user = await send('GET auth/user', { token })
  for (const name of TOKEN_NAMES) revoke(currentToken(name))
  await Promise.all([storeToken('auth_token_impersonate', null), storeToken('auth_token_default', token)])
  becomeUser(user)
}

/** Without the server, a badge only says who is scanning. The last person's token must not serve the next. */
export async function signInWithoutToken(user: User): Promise<void> {
  await Promise.all(TOKEN_NAMES.map((name) => storeToken(name, null)))
  becomeUser(user)
}

export async function signOut(reason: Session['endedBy'] = 'sign_out'): Promise<void> {
  if (reason === 'sign_out') for (const name of TOKEN_NAMES) revoke(currentToken(name))
  await Promise.all(TOKEN_NAMES.map((name) => storeToken(name, null)))
  becomeUser(null, reason)
}

export async function startImpersonation(token: string): Promise<void> {
  const user = await send('GET auth/user', { token })
  // The admin's page would be forbidden to the new user, so leave it first. Without flushSync, React would still show it.
  await navigateTo('/switching', { flushSync: true })
  await storeToken('auth_token_impersonate', token)
  becomeUser(user)
  await navigateTo('/', { replace: true })
}

/** Loads the app anew, so that the admin's own token goes through the checks of a normal start. */
export async function stopImpersonation(): Promise<void> {
  const token = currentToken('auth_token_impersonate')
  await send('POST auth/logout', { token, timeout: LOGOUT_TIMEOUT_MS }).catch(() => undefined)
  await storeToken('auth_token_impersonate', null)
  useSession.setState({ user: null, endedBy: 'sign_out' })
  window.location.assign('/admin/users')
}
