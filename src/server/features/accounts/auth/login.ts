import type { IssuedToken } from '@shared/api/auth'
import { unauthenticated } from '@server/base/errors'
import type { Call } from '@server/base/http/call'
import { findUserByEmail } from '../users/identity'
import { countAttempt, passwordAllowances, refundAttempt } from './attempts'
import { isRightPassword } from './passwords'
import { issueToken } from './tokens'
import { spendCode } from './two-step'

export async function login(
  call: Call,
  { email, password, code }: { email: string; password: string; code?: string },
): Promise<IssuedToken> {
  const allowances = passwordAllowances(call, email)
  await call.write((tx) => countAttempt(tx, allowances))
  const checked = await findUserByEmail(call.db, email)
  if (!(await isRightPassword(checked?.password_hash, password)))
    throw unauthenticated('auth:invalid_credentials')

  // A refusal of the code is returned, not thrown, so that its attempt stays counted.
  const outcome = await call.write(async (tx) => {
    // The password was checked outside the lock, and may have been changed meanwhile.
    const user = await findUserByEmail(tx.db, email)
    if (!user || user.password_hash !== checked?.password_hash)
      throw unauthenticated('auth:invalid_credentials')
    if (user.is_locked || user.archived_at !== null) throw unauthenticated('auth:locked')
    if (!user.is_verified) throw unauthenticated('auth:not_verified')
    await refundAttempt(tx, allowances)
    if (user.totp_secret) {
      if (!code) return unauthenticated('auth:code_needed')
      if (!(await spendCode(tx, user, user.totp_secret, code))) return unauthenticated('auth:wrong_code')
    }
    await tx.db.updateTable('users').set({ last_login: tx.now }).where('id', '=', user.id).execute()
    return issueToken(tx, { user_id: user.id })
  })
  if (outcome instanceof Error) throw outcome
  return outcome
}
