import type { ListQuery, Page } from '@shared/api/fields'
import type { Db } from '@server/base/db/driver'
import { BY_NAME, listPage } from '@server/base/db/lists'
import { findRecord } from '@server/base/db/records'
import { notFound, refuse } from '@server/base/errors'
import { fullName } from '@server/features/accounts/users/identity'

interface CrewMember {
  id: number
  name: string
}

export function listCrew(db: Db, query: ListQuery): Promise<Page<CrewMember>> {
  const rows = db.selectFrom('users').selectAll().where('role', '!=', 'user').where('archived_at', 'is', null)
  return listPage(rows, query, BY_NAME, (page) => page.map((user) => ({ id: user.id, name: fullName(user) })))
}

export async function getCrewMember(db: Db, id: number): Promise<CrewMember> {
  const user = await findRecord(db, 'users', id)
  if (user.role === 'user') throw notFound()
  return { id, name: fullName(user) }
}

export async function requireCrewMember(db: Db, id: number | null | undefined, field: string): Promise<void> {
  if (!id) return
  const user = await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst()
  if (!user || user.role === 'user' || user.archived_at) throw refuse('assignments:not_crew', {}, field)
}
