import type { UserLabel } from '@shared/api/auth'
import type { UserInput, UserUpdate } from '@shared/api/users'
import { placeKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import {
  archivedAt,
  findForUpdate,
  findRecord,
  requireRecords,
  updateRecord,
  type Row,
} from '@server/base/db/records'
import { flag } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'
import type { Language } from '@server/base/translate'
import { requireUpload } from '@server/base/uploads/uploads'
import { requireEmpty } from '@server/ledger/places/require-empty'
import { updatePlace } from '@server/ledger/places/save-place'
import { mailLink, voidLinks } from './auth/account-links'
import { setPassword } from './auth/set-password'
import { emailColumns, findUserByEmail, requireAddress, userSearchKey } from './users/identity'
import { insertUser } from './users/insert-user'

type User = Row<'users'>

function labelFlags(labels: UserLabel[] | undefined): Partial<User> {
  if (!labels) return {}
  return {
    is_verified: flag(!labels.includes('not_verified')),
    is_locked: flag(labels.includes('locked')),
    wants_tutorial: flag(labels.includes('tutorial')),
  }
}

export async function createUser(
  tx: Tx,
  input: UserInput,
  password_hash: string | null,
  language: Language,
): Promise<number> {
  await requireUpload(tx.db, input.avatar, 'avatar')
  const id = await insertUser(tx, { ...input, email: input.email ?? '', password_hash })
  const fields = {
    avatar: input.avatar ?? null,
    is_desk_only: flag(input.is_desk_only ?? false),
    sees_money: flag(input.role === 'staff' && Boolean(input.sees_money)),
    ...labelFlags(input.labels),
    ...(!password_hash && { is_verified: flag(false) }),
  }
  await tx.db.updateTable('users').set(fields).where('id', '=', id).execute()
  const user = await findRecord(tx.db, 'users', id)
  if (user.email && !user.is_verified && !user.is_locked)
    await mailLink(tx, user, password_hash ? 'verify' : 'invite', language)
  return id
}

/** An admin who is only invited does not count: they may never turn up. */
export function isActingAdmin(user: User): boolean {
  return (
    user.role === 'admin' &&
    user.password_hash !== null &&
    Boolean(user.is_verified) &&
    !user.is_locked &&
    user.archived_at === null
  )
}

async function requireAnAdminLeft({ db }: Tx, before: User, after: User): Promise<void> {
  if (!isActingAdmin(before) || isActingAdmin(after)) return
  const admins = await db.selectFrom('users').selectAll().where('role', '=', 'admin').execute()
  if (!admins.some(isActingAdmin))
    throw refuse('accounts:last_admin', {}, after.role === 'admin' ? undefined : 'role')
}

/** Unlocking someone later must not bring their old sessions and links back to life. */
async function endLostAccess(tx: Tx, before: User, after: User): Promise<void> {
  const isBarred = after.is_locked || after.archived_at !== null
  if (isBarred || after.email_key !== before.email_key) await voidLinks(tx, after.id)
  // Crew who never got a password are unverified all along, and still sign in with their badge.
  if (isBarred || (before.is_verified && !after.is_verified))
    await tx.db.deleteFrom('tokens').where('user_id', '=', after.id).execute()
  if (!isActingAdmin(after))
    await tx.db.deleteFrom('tokens').where('impersonator_id', '=', after.id).execute()
}

export async function updateUser(
  tx: Tx,
  id: number,
  update: UserUpdate,
  passwordHash: string | null,
): Promise<number> {
  const before = await findForUpdate(tx.db, 'users', id, update.version)
  const email = update.email === undefined ? before.email : (update.email ?? '')
  const { firstname = before.firstname, lastname = before.lastname } = update
  const { role = before.role, customer_id, avatar, archived, is_desk_only } = update
  requireAddress({ email, role, password_hash: passwordHash ?? before.password_hash })
  if (((await findUserByEmail(tx.db, email)) ?? before).id !== id)
    throw refuse('auth:email_taken', {}, 'email')
  if (customer_id !== before.customer_id)
    await requireRecords(tx.db, 'customers', [customer_id], 'customer_id')
  await requireUpload(tx.db, avatar, 'avatar')
  if (archived) await requireEmpty(tx.db, placeKey('User', id))

  await updateRecord(tx, 'users', id, {
    ...{ firstname, lastname, role, customer_id, avatar },
    ...labelFlags(update.labels),
    // An invited user who is given a password is active at once, like a new one with a password.
    ...(passwordHash && !before.password_hash && { is_verified: flag(true) }),
    ...(email !== before.email && emailColumns(email)),
    is_desk_only: flag(is_desk_only),
    // An admin's record says that they see money, which must not outlast their role when it is sent back.
    sees_money: flag(before.role === 'admin' || role !== 'staff' ? false : update.sees_money),
    search: userSearchKey({ email, firstname, lastname }),
    archived_at: archivedAt(tx, archived),
  })
  await updatePlace(tx, placeKey('User', id), update.code)
  const after = await findRecord(tx.db, 'users', id)
  await requireAnAdminLeft(tx, before, after)
  await endLostAccess(tx, before, after)
  if (passwordHash) await setPassword(tx, after, passwordHash)
  tx.touch('users')
  return id
}
