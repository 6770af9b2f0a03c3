import type { User, UserLabel } from '@shared/api/auth'
import { distinct, indexBy, mustGet } from '@shared/collections'
import { placeKey } from '@shared/stock/places'
import type { Db } from '../db/driver'
import { findRecord, type Row } from '../db/records'
import { iso } from '../db/tables/columns'
import { loadPlaces } from '../places/load-places'

function labelsOf(row: Row<'users'>): UserLabel[] {
  const labels: UserLabel[] = []
  if (row.is_verified && !row.is_locked) labels.push('active')
  if (!row.is_verified) labels.push('not_verified')
  if (row.is_locked) labels.push('locked')
  if (row.wants_tutorial) labels.push('tutorial')
  return labels
}

export async function presentUsers(db: Db, rows: Row<'users'>[]): Promise<User[]> {
  const places = await loadPlaces(
    db,
    rows.map((row) => placeKey('User', row.id)),
  )
  const customerIds = distinct(rows.map((row) => row.customer_id))
  const customers = indexBy(
    customerIds.length
      ? await db.selectFrom('customers').select(['id', 'name']).where('id', 'in', customerIds).execute()
      : [],
    (customer) => customer.id,
  )
  return rows.map((row) => ({
    id: row.id,
    email: row.email,
    firstname: row.firstname,
    lastname: row.lastname,
    avatar: row.avatar,
    role: row.role,
    customer_id: row.customer_id,
    customer: row.customer_id ? mustGet(customers, row.customer_id) : null,
    code: mustGet(places, placeKey('User', row.id)).code,
    last_login: iso(row.last_login),
    labels: labelsOf(row),
    archived: row.archived_at !== null,
    version: row.version,
  }))
}

export async function getUser(db: Db, id: number): Promise<User> {
  const [user] = await presentUsers(db, [await findRecord(db, 'users', id)])
  return user as User
}
