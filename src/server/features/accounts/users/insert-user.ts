import type { Role } from '@shared/roles'
import type { Tx } from '@server/base/db/context'
import { insertRecord, requireRecords } from '@server/base/db/records'
import { flag } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'
import { createPlace } from '@server/ledger/places/save-place'
import { emailColumns, findUserByEmail, requireAddress, userSearchKey } from './identity'

export interface NewUser {
  /** Empty for a temp. */
  email: string
  firstname: string
  lastname: string
  role: Role
  customer_id?: number | null
  code?: string | null
  /** With a password the user is active at once. */
  password_hash: string | null
}

export async function insertUser(tx: Tx, user: NewUser): Promise<number> {
  requireAddress(user)
  if (await findUserByEmail(tx.db, user.email)) throw refuse('auth:email_taken', {}, 'email')
  await requireRecords(tx.db, 'customers', [user.customer_id], 'customer_id')
  const { email, firstname, lastname, role, customer_id, password_hash } = user
  const id = await insertRecord(tx, 'users', {
    ...{ firstname, lastname, role, customer_id, password_hash },
    ...emailColumns(email),
    is_verified: flag(password_hash !== null),
    search: userSearchKey(user),
  })
  await createPlace(tx, 'User', id, user.code)
  tx.touch('users')
  return id
}
