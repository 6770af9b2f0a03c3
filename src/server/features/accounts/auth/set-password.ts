import type { Tx } from '@server/base/db/context'
import { updateRecord, type Row } from '@server/base/db/records'
import { voidLinks } from './account-links'
import { forgetPasswordAttempts } from './attempts'
import { revokeTokens } from './tokens'

/** Whatever the old password or an open link gave access to ends here, except the caller's own session. */
export async function setPassword(tx: Tx, user: Row<'users'>, password_hash: string): Promise<void> {
  await updateRecord(tx, 'users', user.id, { password_hash })
  await revokeTokens(tx, user.id)
  await voidLinks(tx, user.id)
  await forgetPasswordAttempts(tx, user.email)
  tx.touch('users')
}
