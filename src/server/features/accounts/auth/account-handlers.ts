import type { accountRoutes, LinkPurpose } from '@shared/api/users'
import { ownUserId, type Tx } from '@server/base/db/context'
import { findRecord, updateRecord, type Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import type { Call, Handlers } from '@server/base/http/call'
import { findUserByEmail } from '../users/identity'
import { mailLink, mayUseLinks, neededLink, ownerOfLink, voidLinks } from './account-links'
import { countAttempt, mailAllowances, passwordAllowances, refundAttempt } from './attempts'
import { hashPassword, isRightPassword } from './passwords'
import { setPassword } from './set-password'
import { issueToken } from './tokens'

/** Says nothing of whether the address has an account. */
function mailIfKnown(
  call: Call,
  email: string,
  purposeFor: (user: Row<'users'>) => LinkPurpose | null,
): Promise<void> {
  return call.write(async (tx) => {
    await countAttempt(tx, mailAllowances(call, email))
    const user = await findUserByEmail(tx.db, email)
    const purpose = user && mayUseLinks(user) ? purposeFor(user) : null
    if (user && purpose) await mailLink(tx, user, purpose, call.language)
  })
}

async function markVerified(tx: Tx, userId: number): Promise<void> {
  await updateRecord(tx, 'users', userId, { is_verified: 1 })
  await voidLinks(tx, userId)
  tx.touch('users')
}

export const accountHandlers: Handlers<typeof accountRoutes> = {
  'POST auth/reset': async (call) => {
    await mailIfKnown(call, call.body.email, () => 'reset')
    return { message: 'link_requested' }
  },

  'POST auth/resend_mail': async (call) => {
    await mailIfKnown(call, call.body.email, (user) => (user.is_verified ? null : neededLink(user)))
    return { message: 'link_requested' }
  },

  'PUT auth/reset': async (call) => {
    // Checked twice: first so that a stranger cannot have passwords hashed, then under the lock.
    await ownerOfLink(call, call.body, ['reset', 'invite'])
    const passwordHash = await hashPassword(call.body.password)
    await call.write(async (tx) => {
      const user = await ownerOfLink(tx, call.body, ['reset', 'invite'])
      await setPassword(tx, user, passwordHash)
      await markVerified(tx, user.id)
    })
    return { message: 'password_changed' }
  },

  'POST auth/verify': async ({ body, write }) => {
    await write(async (tx) => markVerified(tx, (await ownerOfLink(tx, body, ['verify'])).id))
    return { message: 'email_verified' }
  },

  'POST auth/impersonate': ({ actor, body, write }) =>
    write(async (tx) => {
      const impersonator_id = ownUserId(actor)
      const user = await findRecord(tx.db, 'users', body.id)
      if (actor.viaUserId || user.id === impersonator_id) throw refuse('accounts:already_that_user')
      if (!mayUseLinks(user)) throw refuse('accounts:user_is_locked')
      return issueToken(tx, { user_id: user.id, impersonator_id })
    }),

  'PUT me/password': async (call) => {
    const user = await findRecord(call.db, 'users', ownUserId(call.actor))
    const allowances = passwordAllowances(call, user.email)
    await call.write((tx) => countAttempt(tx, allowances))
    const wrongPassword = refuse('accounts:wrong_password', {}, 'current_password')
    if (!(await isRightPassword(user.password_hash, call.body.current_password))) throw wrongPassword
    const passwordHash = await hashPassword(call.body.password)
    await call.write(async (tx) => {
      if ((await findRecord(tx.db, 'users', user.id)).password_hash !== user.password_hash)
        throw wrongPassword
      await refundAttempt(tx, allowances)
      await setPassword(tx, user, passwordHash)
    })
    return { message: 'password_changed' }
  },

  'DELETE me/tutorial': ({ actor, write }) =>
    write(async (tx) => {
      await updateRecord(tx, 'users', ownUserId(actor), { wants_tutorial: 0 })
      tx.touch('users')
      return {}
    }),
}
