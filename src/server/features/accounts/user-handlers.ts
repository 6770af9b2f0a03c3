import type { userRoutes } from '@shared/api/users'
import type { Db } from '@server/base/db/driver'
import { findRecord, type Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import type { Handlers } from '@server/base/http/call'
import { saveAndGet } from '@server/base/http/save-and-get'
import { issueLink, mailLink, mayUseLinks, neededLink } from './auth/account-links'
import { hashPassword } from './auth/passwords'
import { createUser, updateUser } from './save-user'
import { getUser, listUsers } from './users/present-users'

async function findLinkOwner(db: Db, id: number): Promise<Row<'users'>> {
  const user = await findRecord(db, 'users', id)
  if (!mayUseLinks(user)) throw refuse('accounts:user_is_locked')
  if (!user.email) throw refuse('accounts:no_email')
  return user
}

const hashIfGiven = async (password?: string | null): Promise<string | null> =>
  password ? hashPassword(password) : null

export const userHandlers: Handlers<typeof userRoutes> = {
  'GET users': ({ db, query }) => listUsers(db, query),

  'POST users': async (call) => {
    const passwordHash = await hashIfGiven(call.body.password)
    return saveAndGet(call, getUser, (tx) => createUser(tx, call.body, passwordHash, call.language))
  },

  'GET users/{id}': ({ db, params }) => getUser(db, params.id),

  'PUT users/{id}': async (call) => {
    const passwordHash = await hashIfGiven(call.body.password)
    return saveAndGet(call, getUser, (tx) => updateUser(tx, call.params.id, call.body, passwordHash))
  },

  'DELETE users/{id}': (call) =>
    saveAndGet(call, getUser, (tx) => updateUser(tx, call.params.id, { archived: true }, null)),

  'POST users/{id}/link': ({ app, params, write }) =>
    write(async (tx) => issueLink(tx, app, params.id, neededLink(await findLinkOwner(tx.db, params.id)))),

  'POST users/{id}/mail': ({ params, language, write }) =>
    write(async (tx) => {
      const user = await findLinkOwner(tx.db, params.id)
      if (!(await mailLink(tx, user, neededLink(user), language)))
        throw refuse('administration:no_mail_server')
      return { message: 'mail_queued' }
    }),
}
