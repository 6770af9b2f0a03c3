import type { authRoutes } from '@shared/api/auth'
import { ownUserId } from '@server/base/db/context'
import { findRecord } from '@server/base/db/records'
import type { Handlers } from '@server/base/http/call'
import { getUser } from '../users/present-users'
import { bearerOf } from './identify'
import { login } from './login'
import { hashPassword } from './passwords'
import { checkSetupCode, createFirstAdmin } from './setup'
import { refreshToken, signOut } from './tokens'
import { recoveryCodesLeft } from './two-step'

export const authHandlers: Handlers<typeof authRoutes> = {
  'POST auth/login': (call) => login(call, call.body),

  'GET auth/refresh': ({ write, http }) => write((tx) => refreshToken(tx, bearerOf(http.req))),

  'GET auth/user': async ({ db, actor }) => {
    const user = await getUser(db, ownUserId(actor))
    // A badge grants less than an admin's own role.
    return {
      ...user,
      role: actor.role ?? user.role,
      sees_money: actor.seesMoney,
      needs_two_step: actor.needsTwoStep,
      recovery_codes_left: recoveryCodesLeft(await findRecord(db, 'users', user.id)),
    }
  },

  'POST auth/logout': async ({ write }) => {
    await write(signOut)
    return {}
  },

  'POST auth/setup': async ({ app, body, write }) => {
    checkSetupCode(app, body.setup_code)
    const password_hash = await hashPassword(body.password)
    const token = await write((tx) => createFirstAdmin(tx, { ...body, password_hash }))
    app.setupCode = null
    return token
  },
}
