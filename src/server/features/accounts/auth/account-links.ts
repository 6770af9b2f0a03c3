import type { AccountLink, LinkPurpose } from '@shared/api/users'
import { DAY_MS, HOUR_MS } from '@shared/durations'
import type { Reader, Tx } from '@server/base/db/context'
import { findRecord, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'
import { queueMail } from '@server/base/mail/queue-mail'
import type { App } from '@server/base/runtime/app'
import { readBrandName, readPublicUrl } from '@server/base/settings/firm-identity'
import { translate, type Language } from '@server/base/translate'
import { findUserByEmail, fullName } from '../users/identity'
import { hashSecret, newSecret } from './secrets'

const LIFETIME_MS: Record<LinkPurpose, number> = {
  invite: 7 * DAY_MS,
  verify: 7 * DAY_MS,
  reset: 2 * HOUR_MS,
}
const PAGES: Record<LinkPurpose, string> = {
  invite: '/reset-password',
  verify: '/verify-email',
  reset: '/reset-password',
}

export function mayUseLinks(user: Row<'users'>): boolean {
  return !user.is_locked && user.archived_at === null
}

/** What keeps this user from signing in, if it is not a forgotten password. */
export function neededLink(user: Row<'users'>): LinkPurpose {
  if (!user.password_hash) return 'invite'
  return user.is_verified ? 'reset' : 'verify'
}

export async function issueLink(
  tx: Tx,
  app: App,
  userId: number,
  purpose: LinkPurpose,
): Promise<AccountLink> {
  const { email } = await findRecord(tx.db, 'users', userId)
  const token = newSecret()
  const expires_at = tx.now + LIFETIME_MS[purpose]
  await tx.db.deleteFrom('account_links').where('expires_at', '<=', tx.now).execute()
  await tx.db
    .insertInto('account_links')
    .values({ hash: hashSecret(token), user_id: userId, purpose, expires_at })
    .execute()
  const query = new URLSearchParams({ token, email, ...(purpose === 'invite' && { invited: '1' }) })
  return {
    purpose,
    url: `${await readPublicUrl(tx.db, app)}${PAGES[purpose]}?${query}`,
    expires_at: iso(expires_at),
  }
}

/** False without a mail server. */
export async function mailLink(
  tx: Tx,
  user: Row<'users'>,
  purpose: LinkPurpose,
  language: Language,
): Promise<boolean> {
  const params = { name: fullName(user), brand: await readBrandName(tx.db) }
  return queueMail(tx, {
    to: user.email,
    subject: translate(language, `accounts:mail.${purpose}.subject`, params),
    text: translate(language, `accounts:mail.${purpose}.text`, params),
    link: { userId: user.id, purpose },
  })
}

/** The user whose link this is. Every kind of wrong link gets the same answer. */
export async function ownerOfLink(
  { db, now }: Reader,
  { email, token }: { email: string; token: string },
  purposes: LinkPurpose[],
): Promise<Row<'users'>> {
  const user = await findUserByEmail(db, email)
  const link = await db
    .selectFrom('account_links')
    .select('user_id')
    .where('hash', '=', hashSecret(token))
    .where('purpose', 'in', purposes)
    .where('expires_at', '>', now)
    .executeTakeFirst()
  if (!user || user.id !== link?.user_id || !mayUseLinks(user)) throw refuse('accounts:invalid_link')
  return user
}

/** Ends a user's links, also those still waiting to be mailed. */
export async function voidLinks(tx: Tx, userId: number): Promise<void> {
  await tx.db.deleteFrom('account_links').where('user_id', '=', userId).execute()
  await tx.db.deleteFrom('mails').where('link_user_id', '=', userId).execute()
}
