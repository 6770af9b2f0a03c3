import { platform } from '@renderer/platform/platform'
import { instanceId } from '@renderer/session/session'
import { ApiError } from '../transport/api-error'
import { send } from '../transport/send'

export const TOKEN_NAMES = ['auth_token_default', 'auth_token_impersonate'] as const
export type TokenName = (typeof TOKEN_NAMES)[number]

const REFRESH_TIMEOUT_MS = 10_000
const tokens: Record<TokenName, string | null> = { auth_token_default: null, auth_token_impersonate: null }
const refreshing = new Map<TokenName, Promise<boolean>>()

export function activeTokenName(): TokenName {
  return tokens.auth_token_impersonate ? 'auth_token_impersonate' : 'auth_token_default'
}

export function currentToken(name = activeTokenName()): string | null {
  return tokens[name]
}

export async function loadTokens(): Promise<void> {
  for (const name of TOKEN_NAMES) tokens[name] = await platform.secrets.get(instanceId(), name)
}

export async function storeToken(name: TokenName, token: string | null): Promise<void> {
  tokens[name] = token
  if (token) await platform.secrets.set(instanceId(), name, token)
  else await platform.secrets.remove(instanceId(), name)
}

async function trade(name: TokenName): Promise<boolean> {
  const token = tokens[name]
  if (!token) return false
  try {
    const issued = await send('GET auth/refresh', { token, timeout: REFRESH_TIMEOUT_MS })
    // Someone may have signed out or in meanwhile.
    if (tokens[name] === token) await storeToken(name, issued.token)
    return true
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error
    // Another tab may have refreshed first, which retires this one's token.
    const stored = await platform.secrets.get(instanceId(), name)
    if (tokens[name] === token) tokens[name] = stored
    return tokens[name] !== null && tokens[name] !== token
  }
}

/** False if the server has ended that session. Throws if it could not be asked, which ends nothing. */
export function refreshToken(name = activeTokenName()): Promise<boolean> {
  const running = refreshing.get(name) ?? trade(name).finally(() => refreshing.delete(name))
  refreshing.set(name, running)
  return running
}
