import { NOBODY, ownUserId, type Actor, type Reader, type Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { iso } from '@server/base/db/tables/columns'
import { forbidden, notFound } from '@server/base/errors'
import { languageOf, type Language } from '@server/base/translate'
import { hashSecret, newSecret } from '@server/features/accounts/auth/secrets'

export async function readFeedState(reader: Reader): Promise<{ created_at: string | null }> {
  const feed = await reader.db
    .selectFrom('calendar_feeds')
    .select('created_at')
    .where('user_id', '=', ownUserId(reader.actor))
    .executeTakeFirst()
  return { created_at: iso(feed?.created_at ?? null) }
}

export async function revokeFeedKey(tx: Tx): Promise<void> {
  if (tx.actor.isLimitedSession) throw forbidden('events:feed_needs_password')
  await tx.db.deleteFrom('calendar_feeds').where('user_id', '=', ownUserId(tx.actor)).execute()
}

/** Calendar programs name no language, so the feed keeps the one that it was made in. */
export async function issueFeedKey(tx: Tx, language: Language): Promise<string> {
  await revokeFeedKey(tx)
  const key = newSecret()
  await tx.db
    .insertInto('calendar_feeds')
    .values({ hash: hashSecret(key), user_id: ownUserId(tx.actor), language, created_at: tx.now })
    .execute()
  return key
}

/** Reads the user every time, so that a lock or a new role takes effect at once. */
export async function ownerOfFeed(db: Db, key: string): Promise<{ actor: Actor; language: Language }> {
  const owner = await db
    .selectFrom('calendar_feeds')
    .innerJoin('users', 'users.id', 'calendar_feeds.user_id')
    .select(['user_id', 'role', 'customer_id', 'calendar_feeds.language'])
    .where('hash', '=', hashSecret(key))
    .where('is_locked', '=', 0)
    .where('archived_at', 'is', null)
    .executeTakeFirst()
  if (!owner) throw notFound()
  return {
    actor: { ...NOBODY, role: owner.role, userId: owner.user_id, customerId: owner.customer_id },
    language: languageOf(owner.language),
  }
}
