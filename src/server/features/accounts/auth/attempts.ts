// Rate limits. They are counted in the database, so that they hold across processes and restarts.
import { getConnInfo } from '@hono/node-server/conninfo'
import { MINUTE_MS } from '@shared/durations'
import type { Tx } from '@server/base/db/context'
import { ApiError } from '@server/base/errors'
import type { Call } from '@server/base/http/call'
import { emailKey } from '../users/identity'
import { hashSecret } from './secrets'

const WINDOW_MS = 15 * MINUTE_MS

/** For each counter's key, how many attempts it allows in a window. */
export type Allowances = Record<string, number>

/** Only the last forwarded address is the proxy's own word; the caller can make up the others. */
function networkAddressOf({ app, http }: Call): string {
  const forwarded = app.options.behindProxy && http.req.header('x-forwarded-for')?.split(',').at(-1)?.trim()
  return forwarded || (getConnInfo(http).remote.address ?? '')
}

const accountKey = (email: string): string => `password:${hashSecret(emailKey(email))}`

/**
 * The tight limit is on one account from one network address. An attempt that it refuses counts nowhere, so
 * one person's typos never use up what their colleagues behind the same address share.
 */
export function passwordAllowances(call: Call, email: string): Allowances {
  const address = networkAddressOf(call)
  return {
    [`${accountKey(email)}:${address}`]: 10,
    [accountKey(email)]: 100,
    [`address:${hashSecret(address)}`]: 300,
  }
}

/** Only someone who knows the password can use these up, and a new password does not renew them. */
export function codeAllowances(userId: number): Allowances {
  return { [`code:${userId}`]: 10 }
}

export function mailAllowances(call: Call, email: string): Allowances {
  return { [`mail:${hashSecret(emailKey(email))}`]: 5, [`mails:${hashSecret(networkAddressOf(call))}`]: 100 }
}

/** Counts an attempt before it is made, so that many at once cannot slip through. 429 if it is one too many. */
export async function countAttempt(tx: Tx, allowances: Allowances): Promise<void> {
  await tx.db.deleteFrom('attempts').where('expires_at', '<=', tx.now).execute()
  const keys = Object.keys(allowances)
  const counters = await tx.db.selectFrom('attempts').selectAll().where('key', 'in', keys).execute()
  const full = counters.find(({ key, count }) => count >= (allowances[key] ?? 0))
  if (full) {
    throw new ApiError(429, {
      key: 'accounts:too_many_attempts',
      params: { count: Math.ceil((full.expires_at - tx.now) / MINUTE_MS) },
    })
  }
  await tx.db
    .insertInto('attempts')
    .values(keys.map((key) => ({ key, count: 1, expires_at: tx.now + WINDOW_MS })))
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((eb) => ({ count: eb('attempts.count', '+', 1) })),
    )
    .execute()
}

/** An attempt that succeeded does not count. */
export async function refundAttempt(tx: Tx, allowances: Allowances): Promise<void> {
  await tx.db
    .updateTable('attempts')
    .set((eb) => ({ count: eb('count', '-', 1) }))
    .where('key', 'in', Object.keys(allowances))
    .where('count', '>', 0)
    .execute()
}

export async function forgetAttempts(tx: Tx, allowances: Allowances): Promise<void> {
  await tx.db.deleteFrom('attempts').where('key', 'in', Object.keys(allowances)).execute()
}

/** Whoever has just been given a new password can use it at once. */
export async function forgetPasswordAttempts(tx: Tx, email: string): Promise<void> {
  const key = accountKey(email)
  await tx.db.deleteFrom('attempts').where('key', '>=', key).where('key', '<', `${key};`).execute()
}
