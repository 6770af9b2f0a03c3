import type { Role } from '@shared/roles'
import { searchKey } from '@shared/search-key'
import type { Tx } from '../context'
import type { Db } from '../db/driver'
import { requireRecords, type Row } from '../db/records'
import { flag } from '../db/tables/columns'
import { refuse } from '../errors'
import { createPlace } from '../places/create-place'

export interface NewUser {
  email: string
  firstname: string
  lastname: string
  role: Role
  customer_id?: number | null
  code?: string | null
  /** With a password the user is active at once. */
  password_hash: string | null
}

export function emailKey(email: string): string {
  return email.trim().normalize().toLowerCase()
}

export function userSearchKey(user: Pick<NewUser, 'firstname' | 'lastname' | 'email'>): string {
  return searchKey(user.firstname, user.lastname, user.email)
}

export function findUserByEmail(db: Db, email: string): Promise<Row<'users'> | undefined> {
  return db.selectFrom('users').selectAll().where('email_key', '=', emailKey(email)).executeTakeFirst()
}

export async function insertUser(tx: Tx, user: NewUser): Promise<number> {
  if (await findUserByEmail(tx.db, user.email)) throw refuse('auth:email_taken', {}, 'email')
  await requireRecords(tx.db, 'customers', [user.customer_id], 'customer_id')
  const { email, firstname, lastname, role, customer_id, password_hash } = user
  const { id } = await tx.db
    .insertInto('users')
    .values({
      ...{ email, firstname, lastname, role, customer_id, password_hash },
      email_key: emailKey(email),
      is_verified: flag(password_hash !== null),
      search: userSearchKey(user),
    })
    .returning('id')
    .executeTakeFirstOrThrow()
  await createPlace(tx, 'User', id, user.code)
  tx.touch('users')
  return id
}
