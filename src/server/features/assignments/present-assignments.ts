import { sql, type SelectQueryBuilder } from 'kysely'
import type { z } from 'zod'
import type { Assignment, assignmentQuery } from '@shared/api/assignments'
import type { WithInstants } from '@shared/api/events'
import type { Page } from '@shared/api/fields'
import type { EventStatus } from '@shared/events/status'
import { distinct, groupBy } from '@shared/iterables'
import type { Db } from '@server/base/db/driver'
import { listPage } from '@server/base/db/lists'
import { loadNames } from '@server/base/db/records'
import type { Tables } from '@server/base/db/tables'
import { iso } from '@server/base/db/tables/columns'
import { notFound } from '@server/base/errors'

/** An assignment with its event, and the times that hold for it. */
export interface Shift {
  id: number
  event_id: number
  user_id: number
  role: string
  own_start: number | null
  starts: number
  ends: number
  name: string
  address: string
  status: EventStatus
}

const STARTS = sql<number>`coalesce(assignments.start_at, events.window_start)`
export const ENDS = sql<number>`coalesce(assignments.end_at, events.window_end)`

function selectShifts(db: Db): SelectQueryBuilder<Tables, 'assignments' | 'events', Shift> {
  return db
    .selectFrom('assignments')
    .innerJoin('events', 'events.id', 'event_id')
    .select(['assignments.id', 'event_id', 'user_id', 'role', 'assignments.start_at as own_start'])
    .select([STARTS.as('starts'), ENDS.as('ends'), 'name', 'address', 'status'])
}

/** Those that somebody is expected to turn up for. */
export function selectLiveShifts(db: Db): ReturnType<typeof selectShifts> {
  return selectShifts(db).where('status', '!=', 'cancelled').where('archived_at', 'is', null)
}

async function present(db: Db, shifts: Shift[]): Promise<Assignment[]> {
  if (shifts.length === 0) return []
  const userIds = distinct(shifts.map((shift) => shift.user_id))
  const user = await loadNames(db, 'users', userIds)
  const around = await selectLiveShifts(db)
    .where('user_id', 'in', userIds)
    .where(ENDS, '>', Math.min(...shifts.map((shift) => shift.starts)))
    .where(STARTS, '<', Math.max(...shifts.map((shift) => shift.ends)))
    .orderBy(STARTS)
    .execute()
  const shiftsOf = groupBy(around, (shift) => shift.user_id)
  const times = (shift: Shift): Pick<Assignment, 'role' | 'start_at' | 'end_at'> => ({
    role: shift.role,
    start_at: iso(shift.starts),
    end_at: iso(shift.ends),
  })
  return shifts.map((shift) => ({
    id: shift.id,
    event: { id: shift.event_id, name: shift.name, status: shift.status, address: shift.address },
    user: user(shift.user_id) ?? { id: shift.user_id, name: '' },
    ...times(shift),
    has_own_times: shift.own_start !== null,
    // Two roles on one event are no clash.
    clashes: (shiftsOf.get(shift.user_id) ?? [])
      .filter(
        (other) =>
          other.event_id !== shift.event_id && other.starts < shift.ends && shift.starts < other.ends,
      )
      .map((other) => ({ event: { id: other.event_id, name: other.name }, ...times(other) })),
  }))
}

export async function getAssignment(db: Db, id: number): Promise<Assignment> {
  const [assignment] = await present(db, await selectShifts(db).where('assignments.id', '=', id).execute())
  if (!assignment) throw notFound()
  return assignment
}

export function listAssignments(
  db: Db,
  query: WithInstants<z.output<typeof assignmentQuery>>,
): Promise<Page<Assignment>> {
  let rows = query.event_id ? selectShifts(db).where('event_id', '=', query.event_id) : selectLiveShifts(db)
  if (query.user_id) rows = rows.where('user_id', '=', query.user_id)
  if (query.from) rows = rows.where(ENDS, '>', query.from)
  if (query.to) rows = rows.where(STARTS, '<', query.to)
  const rules = {
    search: ['events.search'],
    sorts: { id: 'assignments.id', start_at: STARTS },
    defaultSort: 'start_at',
  }
  return listPage(rows, query, rules, (page) => present(db, page))
}
