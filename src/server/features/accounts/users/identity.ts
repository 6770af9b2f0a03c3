// How a user is named and found.
import { recordKey } from '@shared/search-key'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'

type Name = Pick<Row<'users'>, 'firstname' | 'lastname'>

export function emailKey(email: string): string {
  return email.trim().normalize().toLowerCase()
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
