import type { IssuedToken } from '@shared/api/auth'
import type { ListQuery, Page } from '@shared/api/fields'
import type { BadgeHolder } from '@shared/api/stations'
import { badgeIn } from '@shared/codes/badge'
import { BADGE_PREFIX, BADGE_SECRET_LENGTH, generateCode } from '@shared/codes/code-text'
import { hasRole } from '@shared/roles'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { listPage } from '@server/base/db/lists'
import { findRecord } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'
import { hashSecret } from '@server/features/accounts/auth/secrets'
import { issueToken } from '@server/features/accounts/auth/tokens'
import { fullName } from '@server/features/accounts/users/identity'
import { findStation } from './enrolment'

export function listBadgeHolders(db: Db, query: ListQuery): Promise<Page<BadgeHolder>> {
  const crew = db
    .selectFrom('users')
    .leftJoin('badges', 'badges.user_id', 'users.id')
    .select(['users.id', 'firstname', 'lastname', 'issued_at'])
    .where('role', '!=', 'user')
    .where('archived_at', 'is', null)
  const rules = { search: ['search'], sorts: { id: 'users.id', name: 'search' }, defaultSort: 'name' }
  return listPage(crew, query, rules, (rows) =>
    rows.map((user) => ({ id: user.id, name: fullName(user), badge_issued_at: iso(user.issued_at) })),
  )
}

/** Also ends the sessions that the badge began, since whoever found it may be in one. */
export async function revokeBadge(tx: Tx, userId: number): Promise<void> {
  await findRecord(tx.db, 'users', userId)
  await tx.db.deleteFrom('badges').where('user_id', '=', userId).execute()
  await tx.db.deleteFrom('tokens').where('user_id', '=', userId).where('station_id', 'is not', null).execute()
  tx.touch('administration')
}

export async function issueBadge(tx: Tx, userId: number): Promise<string> {
  const user = await findRecord(tx.db, 'users', userId)
  if (!hasRole(user.role, 'staff') || user.archived_at !== null) throw refuse('stations:badge_needs_crew')
  await revokeBadge(tx, userId)
  const badge = generateCode(BADGE_PREFIX, BADGE_SECRET_LENGTH)
  await tx.db
    .insertInto('badges')
    .values({ user_id: userId, hash: hashSecret(badge), issued_at: tx.now })
    .execute()
  return badge
}

/** Refuses with 422 rather than 401, so that a wrong badge does not end the session of whoever is at work. */
export async function signInWithBadge(tx: Tx, scanned: string, stationSecret: string): Promise<IssuedToken> {
  const station = await findStation(tx.db, stationSecret)
  if (!station) throw refuse('stations:station_not_enrolled')
  const user = await tx.db
    .selectFrom('badges')
    .innerJoin('users', 'users.id', 'badges.user_id')
    .select(['id', 'role', 'is_locked', 'archived_at'])
    .where('hash', '=', hashSecret(badgeIn(scanned) ?? ''))
    .executeTakeFirst()
  if (!user) throw refuse('stations:unknown_badge')
  if (user.is_locked || user.archived_at !== null) throw refuse('auth:locked')
  if (!hasRole(user.role, 'staff')) throw refuse('stations:badge_needs_crew')

  await tx.db.updateTable('users').set({ last_login: tx.now }).where('id', '=', user.id).execute()
  await tx.db.updateTable('stations').set({ last_sign_in_at: tx.now }).where('id', '=', station.id).execute()
  return issueToken(tx, { user_id: user.id, role_cap: 'staff', station_id: station.id })
}

/** At a station that has itself been revoked, that is all of them. */
export async function findRevokedBadges(db: Db, stationSecret: string, hashes: string[]): Promise<string[]> {
  if (!(await findStation(db, stationSecret))) return hashes
  const valid = await db
    .selectFrom('badges')
    .innerJoin('users', 'users.id', 'badges.user_id')
    .select('hash')
    .where('role', '!=', 'user')
    .where('is_locked', '=', 0)
    .where('archived_at', 'is', null)
    .execute()
  const known = new Set(valid.map(({ hash }) => Buffer.from(hash, 'base64url').toString('hex')))
  return hashes.filter((hash) => !known.has(hash.toLowerCase()))
}
