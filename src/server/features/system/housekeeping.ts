import { DAY_MS, HOUR_MS } from '@shared/durations'
import { LIMITS } from '@shared/limits'
import { SYSTEM, type Reader, type Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { App } from '@server/base/runtime/app'
import { TOKEN_REFRESHABLE_MS } from '@server/features/accounts/auth/tokens'

/** Three times as long as a station keeps scans that it may send again. */
const KEY_LIFETIME_MS = 90 * DAY_MS
/** A station that is further behind than this loads its replica anew. */
export const KEPT_REVISIONS = 20_000
const KEYS_PER_ROUND = 2_000
/** The furthest ahead that Rampe dates anything: an invitation's end. */
const LINK_LIFETIME_MS = 7 * DAY_MS

async function readSteadyTime(db: Db): Promise<number | null> {
  return (await db.selectFrom('instance').select('steady_at').executeTakeFirstOrThrow()).steady_at
}

/** It follows the clock by a day per round at most, so a clock that is briefly wrong makes nothing look old. */
async function advanceSteadyTime({ db, now }: Tx): Promise<number> {
  const before = (await readSteadyTime(db)) ?? now
  const steady_at = Math.max(before - DAY_MS, Math.min(now, before + DAY_MS))
  await db.updateTable('instance').set({ steady_at }).execute()
  return steady_at
}

/** The server still knows the key of every request since then. */
export async function keysKnownSince({ db, now }: Reader): Promise<number> {
  return ((await readSteadyTime(db)) ?? now) - KEY_LIFETIME_MS + 7 * DAY_MS
}

/** What was dated by a clock that ran ahead would last, or wait, until that date. */
async function redateFuture({ db }: Tx, now: number): Promise<void> {
  const beyond = now + 2 * DAY_MS
  await db.updateTable('tokens').set({ issued_at: now }).where('issued_at', '>', beyond).execute()
  for (const queue of ['mails', 'webhook_deliveries'] as const)
    await db.updateTable(queue).set({ next_attempt_at: now }).where('next_attempt_at', '>', beyond).execute()
  await db.deleteFrom('attempts').where('expires_at', '>', beyond).execute()
  await db
    .deleteFrom('account_links')
    .where('expires_at', '>', beyond + LINK_LIFETIME_MS)
    .execute()
}

async function forgetKeys({ db }: Tx, now: number): Promise<void> {
  const olderThan = db.selectFrom('idempotency_keys').select('key').limit(KEYS_PER_ROUND)
  // Earlier rounds would have taken one that is this old, so it was dated by a clock that lagged.
  const misdated = olderThan.where('created_at', '<', now - 2 * KEY_LIFETIME_MS)
  const { numUpdatedRows } = await db
    .updateTable('idempotency_keys')
    .set({ created_at: now })
    .where('key', 'in', misdated)
    .executeTakeFirstOrThrow()
  if (numUpdatedRows > 0) return
  const expired = olderThan.where('created_at', '<', now - KEY_LIFETIME_MS)
  await db.deleteFrom('idempotency_keys').where('key', 'in', expired).execute()
}

export async function sweep(tx: Tx): Promise<void> {
  const steady = await advanceSteadyTime(tx)
  const [earlier, later] = [Math.min(steady, tx.now), Math.max(steady, tx.now)]
  await redateFuture(tx, later)
  await tx.db
    .deleteFrom('tokens')
    .where('issued_at', '<', earlier - TOKEN_REFRESHABLE_MS)
    .execute()
  await tx.db
    .deleteFrom('revisions')
    .where('revision', '<=', tx.revision - KEPT_REVISIONS)
    .execute()
  await tx.db
    .deleteFrom('webhook_deliveries')
    .where('next_attempt_at', 'is', null)
    .where('created_at', '<', earlier - LIMITS.failedDeliveryDays * DAY_MS)
    .execute()
  await forgetKeys(tx, earlier)
}

/** Call it before the first request. */
export async function startSteadyTime(app: App): Promise<void> {
  // Outside `write`, whose count tells a restore that a database has never been used.
  await app.database.keepBooks((db) =>
    db.updateTable('instance').set({ steady_at: app.now() }).where('steady_at', 'is', null).execute(),
  )
}

export function startHousekeeping(app: App): () => void {
  const timer = setInterval(() => {
    app.write(SYSTEM, sweep).catch((error) => console.error('Housekeeping failed:', error))
  }, HOUR_MS / 4)
  return () => clearInterval(timer)
}
