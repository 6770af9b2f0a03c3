import type { IssuedToken } from '@shared/api/auth'
import { foldCode, generateCode } from '@shared/codes/code-text'
import { placeKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { updateRecord } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import type { App } from '@server/base/runtime/app'
import { findUserByEmail } from '../users/identity'
import { insertUser, type NewUser } from '../users/insert-user'
import { hashSecret } from './secrets'
import { setPassword } from './set-password'
import { issueToken } from './tokens'
import { endTwoStep } from './two-step'

export async function needsSetup(db: Db): Promise<boolean> {
  return !(await db.selectFrom('users').select('id').where('role', '=', 'admin').limit(1).executeTakeFirst())
}

export async function prepareSetup(app: App): Promise<void> {
  app.setupCode = (await needsSetup(app.db)) ? generateCode('', 12) : null
}

export function checkSetupCode(app: App, code: string): void {
  if (!app.setupCode) throw refuse('auth:already_set_up')
  if (hashSecret(foldCode(code)) !== hashSecret(app.setupCode))
    throw refuse('auth:wrong_setup_code', {}, 'setup_code')
}

export async function createFirstAdmin(tx: Tx, admin: Omit<NewUser, 'role'>): Promise<IssuedToken> {
  if (!(await needsSetup(tx.db))) throw refuse('auth:already_set_up')
  const id = await insertUser(tx, { ...admin, role: 'admin' })
  await updateRecord(tx, 'users', id, { last_login: tx.now })
  return issueToken(tx, { user_id: id })
}

/** The way back in for whoever has the server's shell. */
export async function ensureAdmin(
  tx: Tx,
  email: string,
  password_hash: string,
): Promise<'created' | 'reset'> {
  const user = await findUserByEmail(tx.db, email)
  if (!user) {
    await insertUser(tx, {
      email,
      firstname: email.split('@')[0] ?? email,
      lastname: '',
      role: 'admin',
      password_hash,
    })
    return 'created'
  }
  await updateRecord(tx, 'users', user.id, { role: 'admin', is_verified: 1, is_locked: 0, archived_at: null })
  await setPassword(tx, user, password_hash)
  await endTwoStep(tx, user.id)
  tx.touch('places', placeKey('User', user.id))
  return 'reset'
}
