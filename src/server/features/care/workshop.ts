import { sql } from 'kysely'
import type { DefectDescription, RepairPlan, WorkshopWriteOff } from '@shared/api/workshop'
import { judgeWriteOff } from '@shared/scans/judge-scan'
import type { Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { checkPicture } from '@server/base/uploads/check-picture'
import { requireUpload, storeUpload } from '@server/base/uploads/uploads'
import { loadSlice } from '@server/features/replica/load-slice'
import { readClock } from '@server/ledger/availability/load-supplies'
import { resolveCode } from '@server/ledger/codes/resolve-code'
import { appendMoves } from '@server/ledger/stock/ledger'

export async function describeDefect(
  tx: Tx,
  { scan_key, move_id, note, photo: uploaded, photo_base64 }: DefectDescription,
): Promise<void> {
  await requireUpload(tx.db, uploaded, 'photo')
  const bytes = photo_base64 ? Buffer.from(photo_base64, 'base64') : null
  const photo = bytes ? await storeUpload(tx, bytes, checkPicture(bytes)) : uploaded
  const moves = await tx.db
    .selectFrom('moves')
    .select('id')
    .where(sql<boolean>`to_condition <> 'ok'`)
    .where((eb) => (move_id ? eb('id', '=', move_id) : eb('request_key', '=', scan_key ?? '')))
    .execute()
  if (moves.length === 0) throw refuse('care:no_such_defect')
  const findings = await tx.db
    .insertInto('findings')
    .values(moves.map(({ id }) => ({ move_id: id, note, photo })))
    .onConflict((conflict) => conflict.column('move_id').doUpdateSet({ note, photo }))
    .returning('event_id')
    .execute()
  for (const { event_id } of findings) if (event_id) tx.touch('events', event_id)
  tx.touch('care')
}

export async function planRepair(
  tx: Tx,
  move_id: number,
  { repairer, expected_on }: RepairPlan,
): Promise<void> {
  const move = await tx.db
    .selectFrom('moves')
    .select('to_condition')
    .where('id', '=', move_id)
    .executeTakeFirst()
  if (move?.to_condition !== 'defective') throw refuse('care:no_such_defect')
  const plan = { repairer: repairer === '' ? null : repairer, expected_on }
  await tx.db
    .insertInto('findings')
    .values({ move_id, ...plan })
    .onConflict((conflict) => conflict.column('move_id').doUpdateSet({ move_id, ...plan }))
    .execute()
  tx.touch('care')
}

/** The crew may write off only what is defective; anything else is left to an admin. */
export async function writeOffDefective(tx: Tx, request: WorkshopWriteOff): Promise<number[]> {
  const scan = { ...request, direction: 'repair' } as const
  const owner = await resolveCode(tx.db, scan.code)
  const steps = judgeWriteOff(await loadSlice(tx.db, scan, owner, await readClock(tx)), scan, owner)
  if (steps.length === 0) throw refuse('care:not_defective', { code: scan.code }, 'code')
  const ids: number[] = []
  for (const step of steps) {
    const leg = { from: step.from, to: null, reason: 'write_off', fromCondition: 'defective' } as const
    ids.push(...(await appendMoves(tx, leg, { items: [step] })))
  }
  return ids
}
