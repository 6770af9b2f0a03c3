import type { HonoRequest } from 'hono'
import { hasRole } from '@shared/roles'
import { NOBODY, SYSTEM, type Actor } from '@server/base/db/context'
import { prepareOne } from '@server/base/db/prepare'
import type { App } from '@server/base/runtime/app'
import { languageOf } from '@server/base/translate'
import { isDeskOnly, seesMoney } from '../users/identity'
import { hashSecret } from './secrets'
import { retirePredecessor, TOKEN_VALID_MS } from './tokens'
import { TWO_STEP_REQUIRED } from './two-step'

/** Tells an API key from a token; the dot is not in a token's alphabet. */
export const API_KEY_PREFIX = 'rampe.'

export function bearerOf(request: HonoRequest): string | null {
  return /^Bearer +(\S+)$/i.exec(request.header('authorization') ?? '')?.[1] ?? null
}

function stationOf(request: HonoRequest): Actor['station'] {
  const id = request.header('x-station-id')?.slice(0, 64)
  if (!id) return null
  // Percent-encoded, as a header cannot carry every letter.
  const name = new URLSearchParams(`name=${request.header('x-station-name') ?? ''}`).get('name')
  return { id, name: name?.replaceAll('\0', '').slice(0, 100) || null }
}

async function byApiKey(app: App, hash: string): Promise<Actor> {
  const key = await app.db
    .selectFrom('api_keys')
    .select(['id', 'role'])
    .where('hash', '=', hash)
    .where('archived_at', 'is', null)
    .executeTakeFirst()
  return key ? { ...NOBODY, role: key.role, apiKeyId: key.id, seesMoney: key.role === 'admin' } : NOBODY
}

const selectToken = prepareOne((db, { hash, issuedAfter }: { hash: string; issuedAfter: number }) =>
  db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.user_id')
    .select(['user_id', 'impersonator_id', 'role_cap', 'predecessor_hash', 'role', 'customer_id'])
    .select(['is_desk_only', 'sees_money'])
    .select(({ selectFrom, fn }) => [
      selectFrom('settings').select('value').where('key', '=', TWO_STEP_REQUIRED).as('two_step_required'),
      // Of whoever gave their password.
      selectFrom('users as signer')
        .select('signer.totp_secret')
        .where('signer.id', '=', fn.coalesce('tokens.impersonator_id', 'tokens.user_id'))
        .as('totp_secret'),
    ])
    .where('hash', '=', hash)
    .where('issued_at', '>', issuedAfter)
    .where('is_locked', '=', 0)
    .where('archived_at', 'is', null),
)

/** Reads the user on every request, so that a lock or a new role takes effect at once. */
async function byToken(app: App, hash: string): Promise<Actor> {
  const token = await selectToken(app.db, { hash, issuedAfter: app.now() - TOKEN_VALID_MS })
  if (!token) return NOBODY
  if (token.predecessor_hash) await app.write(SYSTEM, (tx) => retirePredecessor(tx, { ...token, hash }))
  const maySeeMoney = seesMoney(token) && token.role_cap === null
  const needsTwoStep = maySeeMoney && token.two_step_required === '1' && !token.totp_secret
  // An admin could get at the money through a key, a backup or another account.
  const cap = needsTwoStep ? 'staff' : token.role_cap
  return {
    ...NOBODY,
    role: cap && hasRole(token.role, cap) ? cap : token.role,
    userId: token.user_id,
    customerId: token.customer_id,
    viaUserId: token.impersonator_id,
    tokenHash: hash,
    isDeskOnly: isDeskOnly(token),
    seesMoney: maySeeMoney && !needsTwoStep,
    needsTwoStep,
    isLimitedSession: token.impersonator_id !== null || token.role_cap !== null,
  }
}

export async function identify(app: App, request: HonoRequest): Promise<Actor> {
  const secret = bearerOf(request)
  if (!secret) return NOBODY
  const actor = await (secret.startsWith(API_KEY_PREFIX) ? byApiKey : byToken)(app, hashSecret(secret))
  return { ...actor, station: stationOf(request), language: languageOf(request.header('accept-language')) }
}
