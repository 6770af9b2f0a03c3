import type { twoStepRoutes } from '@shared/api/two-step'
import { ownUserId, type Reader, type Tx } from '@server/base/db/context'
import { findRecord, updateRecord, type Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import type { Call, Handlers } from '@server/base/http/call'
import { readBrandName } from '@server/base/settings/firm-identity'
import { countAttempt, passwordAllowances, refundAttempt } from './attempts'
import { isRightPassword } from './passwords'
import { revokeTokens } from './tokens'
import { endTwoStep, newTotp, renewRecoveryCodes, spendCode } from './two-step'

function ownAccount({ db, actor }: Reader): Promise<Row<'users'>> {
  if (actor.isLimitedSession) throw refuse('auth:needs_password_session')
  return findRecord(db, 'users', ownUserId(actor))
}

/** A session that was left open is not enough to change how its owner signs in. */
async function requirePassword(call: Call, password: string): Promise<void> {
  const user = await ownAccount(call)
  const allowances = passwordAllowances(call, user.email)
  await call.write((tx) => countAttempt(tx, allowances))
  if (!(await isRightPassword(user.password_hash, password)))
    throw refuse('accounts:wrong_password', {}, 'password')
  await call.write((tx) => refundAttempt(tx, allowances))
}

/** Does `work` in the transaction that uses the code up. */
async function withCode<Result>(
  call: Call<unknown, unknown, { code: string }>,
  column: 'totp_secret' | 'totp_offered',
  work: (tx: Tx, user: Row<'users'>) => Promise<Result>,
): Promise<Result> {
  const done = await call.write(async (tx) => {
    const user = await ownAccount(tx)
    const secret = user[column]
    if (!secret) throw refuse(user.totp_secret ? 'auth:two_step_is_on' : 'auth:two_step_is_off')
    return (await spendCode(tx, user, secret, call.body.code)) && { result: await work(tx, user) }
  })
  if (!done) throw refuse('auth:wrong_code', {}, 'code')
  return done.result
}

export const twoStepHandlers: Handlers<typeof twoStepRoutes> = {
  'POST me/two-step': async (call) => {
    await requirePassword(call, call.body.password)
    return call.write(async (tx) => {
      const user = await ownAccount(tx)
      if (user.totp_secret) throw refuse('auth:two_step_is_on')
      const offer = newTotp(await readBrandName(tx.db), user.email)
      await tx.db.updateTable('users').set({ totp_offered: offer.secret }).where('id', '=', user.id).execute()
      return offer
    })
  },

  'PUT me/two-step': (call) =>
    withCode(call, 'totp_offered', async (tx, user) => {
      await updateRecord(tx, 'users', user.id, { totp_secret: user.totp_offered, totp_offered: null })
      // They began with the password alone, and would now pass for sessions that gave a code.
      await revokeTokens(tx, user.id, { keepBadges: true })
      return { recovery_codes: await renewRecoveryCodes(tx, user.id) }
    }),

  'POST me/two-step/recovery-codes': async (call) => {
    await requirePassword(call, call.body.password)
    return {
      recovery_codes: await withCode(call, 'totp_secret', (tx, user) => renewRecoveryCodes(tx, user.id)),
    }
  },

  'POST me/two-step/end': async (call) => {
    await requirePassword(call, call.body.password)
    await withCode(call, 'totp_secret', (tx, user) => endTwoStep(tx, user.id))
    return { message: 'two_step_ended' }
  },

  'DELETE users/{id}/two-step': ({ actor, params, write }) =>
    write(async (tx) => {
      const { id } = await findRecord(tx.db, 'users', params.id)
      if (id === actor.userId || id === actor.viaUserId) throw refuse('auth:own_two_step')
      await endTwoStep(tx, id)
      await revokeTokens(tx, id, { keepBadges: true })
      return { message: 'two_step_ended' }
    }),
}
