import { sql } from 'kysely'
import type { User } from '@shared/api/auth'
import type { Page } from '@shared/api/fields'
import type { UserQuery, userRoutes } from '@shared/api/users'
import { issueLink, mailLink, mayUseLinks, neededLink } from '../auth/account-links'
import { hashPassword } from '../auth/passwords'
import type { Db } from '../db/driver'
import { isArchived, listPage } from '../db/lists'
import { findRecord, type Row } from '../db/records'
import { refuse } from '../errors'
import type { Handlers } from '../http/call'
import { saveAndGet } from '../http/save-and-get'
import { getUser, presentUsers } from './present-users'
import { createUser, updateUser } from './save-user'

function listUsers(db: Db, query: UserQuery): Promise<Page<User>> {
  let users = db.selectFrom('users').selectAll().where(isArchived('users', query.archived))
  if (query.role) users = users.where('role', '=', query.role)
  if (query.customer_id) users = users.where('customer_id', '=', query.customer_id)
  // The two databases sort null at opposite ends.
  const sorts = {
    id: 'id',
    name: 'search',
    email: 'email_key',
    role: 'role',
    last_login: sql`coalesce(last_login, 0)`,
  }
  return listPage(users, query, { search: ['search'], sorts, defaultSort: 'name' }, (rows) =>
    presentUsers(db, rows),
  )
}

async function findLinkOwner(db: Db, id: number): Promise<Row<'users'>> {
  const user = await findRecord(db, 'users', id)
  if (!mayUseLinks(user)) throw refuse('accounts:user_is_locked')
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
