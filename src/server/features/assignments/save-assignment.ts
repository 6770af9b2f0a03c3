import type { AssignmentInput } from '@shared/api/assignments'
import { LIMITS } from '@shared/limits'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { loadNames, type Row } from '@server/base/db/records'
import { notFound, refuse } from '@server/base/errors'
import { findEvent, requireEditable } from '@server/ledger/events/find-event'
import { recordHistory } from '@server/ledger/events/history'
import { requireCrewMember } from './crew'

type AssignmentRow = Row<'assignments'>

export async function findAssignment(db: Db, id: number): Promise<AssignmentRow> {
  const row = await db.selectFrom('assignments').selectAll().where('id', '=', id).executeTakeFirst()
  if (!row) throw notFound()
  return row
}

function requireTimes({ now }: Tx, { start_at, end_at }: Pick<AssignmentInput, 'start_at' | 'end_at'>): void {
  if (start_at == null && end_at == null) return
  if (start_at == null || end_at == null)
    throw refuse('assignments:both_times', {}, start_at ? 'end_at' : 'start_at')
  if (end_at <= start_at) throw refuse('assignments:ends_first', {}, 'end_at')
  const [min, max] = [LIMITS.firstEventYear, new Date(now).getUTCFullYear() + LIMITS.eventYearsAhead]
  if (start_at < Date.UTC(min, 0)) throw refuse('assignments:unlikely_year', { min, max }, 'start_at')
  if (end_at >= Date.UTC(max + 1, 0)) throw refuse('assignments:unlikely_year', { min, max }, 'end_at')
}

async function record(tx: Tx, { event_id, user_id, role }: AssignmentRow, step: string): Promise<void> {
  const name = (await loadNames(tx.db, 'users', [user_id]))(user_id)?.name
  await recordHistory(tx, event_id, 'assignment', { step, name, role })
}

export async function createAssignment(
  tx: Tx,
  input: AssignmentInput & { event_id: number },
): Promise<number> {
  requireEditable(tx, await findEvent(tx, input.event_id))
  await requireCrewMember(tx.db, input.user_id, 'user_id')
  requireTimes(tx, input)
  const others = await tx.db
    .selectFrom('assignments')
    .select('id')
    .where('event_id', '=', input.event_id)
    .execute()
  if (others.length >= LIMITS.assignmentsPerEvent)
    throw refuse('assignments:too_many', { max: LIMITS.assignmentsPerEvent }, 'user_id')
  const values = { ...input, role: input.role ?? '' }
  const row = await tx.db.insertInto('assignments').values(values).returningAll().executeTakeFirstOrThrow()
  await record(tx, row, 'added')
  return row.id
}

export async function updateAssignment(
  tx: Tx,
  row: AssignmentRow,
  update: Partial<AssignmentInput>,
): Promise<void> {
  requireEditable(tx, await findEvent(tx, row.event_id))
  if (update.user_id !== row.user_id) await requireCrewMember(tx.db, update.user_id, 'user_id')
  const { id, ...changed } = { ...row, ...update }
  requireTimes(tx, changed)
  await tx.db.updateTable('assignments').set(changed).where('id', '=', id).execute()
  await record(tx, { id, ...changed }, 'changed')
}

export async function deleteAssignment(tx: Tx, row: AssignmentRow): Promise<void> {
  await tx.db.deleteFrom('assignments').where('id', '=', row.id).execute()
  await record(tx, row, 'removed')
}
