import { isDeskOnly, seesMoney } from './identity'
import { sql } from 'kysely'
import type { User, UserLabel } from '@shared/api/auth'
import type { Page } from '@shared/api/fields'
import type { UserQuery } from '@shared/api/users'
import { mustGet } from '@shared/iterables'
import { placeKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { isArchived, listPage } from '@server/base/db/lists'
import { loadNames, presentOne, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { loadPlaces } from '@server/ledger/places/load-places'

function labelsOf(row: Row<'users'>): UserLabel[] {
  const labels: UserLabel[] = []
  // A temp has no address to verify.
  const isVerified = row.is_verified || !row.email
  if (isVerified && !row.is_locked) labels.push('active')
  if (!isVerified) labels.push('not_verified')
  if (row.is_locked) labels.push('locked')
  if (row.wants_tutorial) labels.push('tutorial')
  return labels
}

async function presentUsers(db: Db, rows: Row<'users'>[]): Promise<User[]> {
  const places = await loadPlaces(
    db,
    rows.map((row) => placeKey('User', row.id)),
  )
  const customer = await loadNames(
    db,
    'customers',
    rows.map((row) => row.customer_id),
  )
  return rows.map((row) => ({
    id: row.id,
    email: row.email,
    firstname: row.firstname,
    lastname: row.lastname,
    avatar: row.avatar,
    role: row.role,
    customer_id: row.customer_id,
    customer: customer(row.customer_id),
    code: mustGet(places, placeKey('User', row.id)).code,
    last_login: iso(row.last_login),
    labels: labelsOf(row),
    has_password: row.password_hash !== null,
    has_two_step: row.totp_secret !== null,
    is_desk_only: isDeskOnly(row),
    sees_money: seesMoney(row),
    archived: row.archived_at !== null,
    version: row.version,
  }))
}

export const getUser = presentOne('users', presentUsers)

export function listUsers(db: Db, query: UserQuery): Promise<Page<User>> {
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
