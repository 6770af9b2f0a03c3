import type { RouteKey } from '@shared/api/api'
import { randomKey } from '@renderer/device/random-key'
import { platform } from '@renderer/platform/platform'
import { useSession } from '@renderer/session/session'
import { announceFailure, announceSuccess } from './announce'
import { confirmInstance } from './auth/instance'
import { signOut, stopImpersonation } from './auth/sign-in'
import { activeTokenName, currentToken, refreshToken } from './auth/tokens'
import { ApiError } from './transport/api-error'
import { send, type Answer, type SendOptions } from './transport/send'

const DOWNLOAD_TIMEOUT_MS = 600_000

export interface ApiOptions<Key extends RouteKey> extends SendOptions<Key> {
  /** No toast and no redirect, at all or for the statuses listed. A session that has ended still ends. */
  quiet?: boolean | number[]
}

async function sendSignedIn<Key extends RouteKey>(key: Key, options: SendOptions<Key>): Promise<Answer<Key>> {
  await confirmInstance()
  if (options.token !== undefined) return send(key, options)
  const token = currentToken()
  const userId = useSession.getState().user?.id
  try {
    return await send(key, { ...options, token })
  } catch (error) {
    const isExpired = error instanceof ApiError && error.status === 401 && error.code === 'unauthenticated'
    // What one person asked for is never repeated in the name of the next.
    if (!isExpired || !token || useSession.getState().user?.id !== userId) throw error
    const name = activeTokenName()
    if (currentToken() !== token || (await refreshToken(name)))
      return send(key, { ...options, token: currentToken() })
    await (name === 'auth_token_impersonate' ? stopImpersonation() : signOut('expiry'))
    throw error
  }
}

/** Calls a route as the signed-in user. A failure is announced, and always thrown as an `ApiError`. */
export async function api<Key extends RouteKey>(
  key: Key,
  options: ApiOptions<Key> = {},
): Promise<Answer<Key>> {
  const { quiet = false, ...request } = options
  if (!key.startsWith('GET ')) request.idempotencyKey ??= randomKey()
  try {
    const answer = await sendSignedIn(key, request)
    if (quiet !== true) announceSuccess(answer)
    return answer
  } catch (error) {
    if (error instanceof ApiError && !options.signal?.aborted) {
      const isQuiet = Array.isArray(quiet) ? quiet.includes(error.status ?? 0) : quiet
      if (!isQuiet) announceFailure(error)
    }
    throw error
  }
}

/** The answer of a route that sends a file, under the name that the server gave it. */
export async function fetchFile<Key extends RouteKey>(
  key: Key,
  options: ApiOptions<Key> = {},
): Promise<File> {
  return (await api(key, { timeout: DOWNLOAD_TIMEOUT_MS, ...options, responseType: 'blob' })) as File
}

export async function download<Key extends RouteKey>(key: Key, options: ApiOptions<Key> = {}): Promise<void> {
  const file = await fetchFile(key, options)
  await platform.saveFile(file.name, file)
}
