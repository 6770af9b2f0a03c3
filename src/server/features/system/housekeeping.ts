import { DAY_MS, HOUR_MS } from '@shared/durations'
import { SYSTEM, type Tx } from '@server/base/db/context'
import type { App } from '@server/base/runtime/app'
import { TOKEN_REFRESHABLE_MS } from '@server/features/accounts/auth/tokens'

/** Three times as long as a station keeps scans that it may send again. */
const KEY_LIFETIME_MS = 90 * DAY_MS
/** A station that is further behind than this loads its replica anew. */
export const KEPT_REVISIONS = 20_000
const KEYS_PER_ROUND = 2_000

export async function sweep(tx: Tx): Promise<void> {
  await tx.db
    .deleteFrom('tokens')
    .where('issued_at', '<', tx.now - TOKEN_REFRESHABLE_MS)
    .execute()
  await tx.db
    .deleteFrom('revisions')
    .where('revision', '<=', tx.revision - KEPT_REVISIONS)
    .execute()
  const expired = tx.db
    .selectFrom('idempotency_keys')
    .select('key')
    .where('created_at', '<', tx.now - KEY_LIFETIME_MS)
    .limit(KEYS_PER_ROUND)
  await tx.db.deleteFrom('idempotency_keys').where('key', 'in', expired).execute()
}

export function startHousekeeping(app: App): () => void {
  const timer = setInterval(() => {
    app.write(SYSTEM, sweep).catch((error) => console.error('Housekeeping failed:', error))
  }, HOUR_MS / 4)
  return () => clearInterval(timer)
}
