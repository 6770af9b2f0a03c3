import type { Insertable } from 'kysely'
import type { IssuedToken } from '@shared/api/auth'
import { DAY_MS, HOUR_MS } from '@shared/durations'
import type { Tx } from '@server/base/db/context'
import type { Tables } from '@server/base/db/tables'
import { iso } from '@server/base/db/tables/columns'
import { unauthenticated } from '@server/base/errors'
import { hashSecret, newSecret } from './secrets'

export const TOKEN_VALID_MS = 2 * HOUR_MS
export const TOKEN_REFRESHABLE_MS = 14 * DAY_MS

export async function issueToken(
  tx: Tx,
  grant: Omit<Insertable<Tables['tokens']>, 'hash' | 'issued_at'>,
): Promise<IssuedToken> {
  const token = newSecret()
  await tx.db
    .insertInto('tokens')
    .values({ ...grant, hash: hashSecret(token), issued_at: tx.now })
    .execute()
  return { token, expires_at: iso(tx.now + TOKEN_VALID_MS) }
}

/** The old token stays until the new one is first used, in case this answer never arrives. */
export async function refreshToken(tx: Tx, token: string | null): Promise<IssuedToken> {
  const current = await tx.db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.user_id')
    .selectAll('tokens')
    .where('hash', '=', hashSecret(token ?? ''))
    .where('issued_at', '>', tx.now - TOKEN_REFRESHABLE_MS)
    .where('users.is_locked', '=', 0)
    .where('users.archived_at', 'is', null)
    .executeTakeFirst()
  if (!current) throw unauthenticated()
  await retirePredecessor(tx, current)
  return issueToken(tx, { ...current, predecessor_hash: current.hash })
}

export async function retirePredecessor(
  tx: Tx,
  token: { hash: string; predecessor_hash: string | null },
): Promise<void> {
  if (!token.predecessor_hash) return
  await tx.db.deleteFrom('tokens').where('hash', '=', token.predecessor_hash).execute()
  await tx.db.updateTable('tokens').set({ predecessor_hash: null }).where('hash', '=', token.hash).execute()
}

/** Ends the caller's session, with any successor that was issued but never used. */
export async function signOut(tx: Tx): Promise<void> {
  const hash = tx.actor.tokenHash ?? ''
  await tx.db
    .deleteFrom('tokens')
    .where((eb) => eb.or([eb('hash', '=', hash), eb('predecessor_hash', '=', hash)]))
    .execute()
}

/** Ends a user's sessions, and those in which they impersonate someone, except the caller's own. */
export async function revokeTokens(tx: Tx, userId: number, { keepBadges = false } = {}): Promise<void> {
  await tx.db
    .deleteFrom('tokens')
    .where((eb) => eb.or([eb('user_id', '=', userId), eb('impersonator_id', '=', userId)]))
    .where('hash', '!=', tx.actor.tokenHash ?? '')
    .$if(keepBadges, (tokens) => tokens.where('role_cap', 'is', null))
    .execute()
}
