// How a user is named and found.
import { randomUUID } from 'node:crypto'
import { recordKey } from '@shared/search-key'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'

type Name = Pick<Row<'users'>, 'firstname' | 'lastname'>

export function emailKey(email: string): string {
  return email.trim().normalize().toLowerCase()
}

/** The key is unique, so each user without an address gets one that no address has. */
export function emailColumns(email: string): Pick<Row<'users'>, 'email' | 'email_key'> {
  return { email, email_key: email ? emailKey(email) : `#${randomUUID()}` }
}

/** Only a temp, who signs in with a badge alone, can do without an address. */
export function requireAddress(user: Pick<Row<'users'>, 'email' | 'role' | 'password_hash'>): void {
  if (!user.email && (user.role !== 'staff' || user.password_hash))
    throw refuse('accounts:needs_email', {}, 'email')
}

export function fullName({ firstname, lastname }: Name): string {
  return `${firstname} ${lastname}`.trim()
}

export function userSearchKey(user: Name & { email: string }): string {
  return recordKey(user.firstname, user.lastname, user.email)
}

export function findUserByEmail(db: Db, email: string): Promise<Row<'users'> | undefined> {
  return db.selectFrom('users').selectAll().where('email_key', '=', emailKey(email)).executeTakeFirst()
}

/** The switch means nothing for an admin, who could turn it off, or for a customer. */
export function isDeskOnly(user: Pick<Row<'users'>, 'role' | 'is_desk_only'>): boolean {
  return user.role === 'staff' && user.is_desk_only === 1
}

export function seesMoney(user: Pick<Row<'users'>, 'role' | 'is_desk_only' | 'sees_money'>): boolean {
  return user.role === 'admin' || (user.role === 'staff' && user.sees_money === 1 && !isDeskOnly(user))
}
