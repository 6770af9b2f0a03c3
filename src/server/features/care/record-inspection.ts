import { randomUUID } from 'node:crypto'
import type { Inspection, InspectionInput } from '@shared/api/inspections'
import { dayAfter, dayOf, endOfDay } from '@shared/care/days'
import { conditionAfter } from '@shared/care/inspections'
import type { PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { findRecord, type Row } from '@server/base/db/records'
import { senderColumns } from '@server/base/db/senders'
import { notFound, refuse } from '@server/base/errors'
import { readTimeZone } from '@server/base/settings/read-settings'
import { resolveCode } from '@server/ledger/codes/resolve-code'
import { appendMoves } from '@server/ledger/stock/ledger'
import { undoMoves } from '@server/ledger/stock/undo'
import { loadInspections, presentInspection } from './list-inspections'

type Piece = Row<'entities'> & { place: PlaceKey }

async function findPiece(tx: Tx, code: string): Promise<Piece> {
  const owner = await resolveCode(tx.db, code)
  const id = owner && 'entity_id' in owner ? owner.entity_id : 0
  const piece = await tx.db.selectFrom('entities').selectAll().where('id', '=', id).executeTakeFirst()
  if (!piece?.place) throw refuse('care:not_a_piece', { code }, 'code')
  return { ...piece, place: piece.place }
}

/** Verdicts read a piece's latest inspection from the piece itself. */
async function copyLatestToPiece(tx: Tx, id: number): Promise<void> {
  const [latest] = await loadInspections(tx.db, [id])
  const inspection_due_at = latest?.next_due_on
    ? endOfDay(latest.next_due_on, await readTimeZone(tx.db))
    : null
  await tx.db
    .updateTable('entities')
    .set({ inspection_result: latest?.result ?? null, inspection_due_at })
    .where('id', '=', id)
    .execute()
  tx.touch('pieces', id)
}

async function changeCondition(
  tx: Tx,
  piece: Piece,
  { result, note }: InspectionInput,
): Promise<number | undefined> {
  const [fromCondition, toCondition] = [piece.condition, conditionAfter(piece, result)]
  if (fromCondition === toCondition) return undefined
  const reason = result === 'failed' ? 'defect' : fromCondition === 'missing' ? 'found' : 'repair'
  const leg = { from: piece.place, to: piece.place, reason, note, fromCondition, toCondition } as const
  const [id] = await appendMoves(tx, leg, {
    items: [{ article_id: piece.article_id, entity_id: piece.id, amount: 1 }],
  })
  return id
}

export async function recordInspection(tx: Tx, input: InspectionInput): Promise<Inspection> {
  const { code, key = randomUUID(), ...record } = input
  const { inspected_on, result } = record
  const piece = await findPiece(tx, code)
  if (inspected_on > dayOf(tx.now, await readTimeZone(tx.db)))
    throw refuse('care:inspected_in_future', {}, 'inspected_on')
  if (record.next_due_on && record.next_due_on <= inspected_on)
    throw refuse('care:due_before_inspection', {}, 'next_due_on')
  if (await tx.db.selectFrom('inspections').select('id').where('key', '=', key).executeTakeFirst())
    throw refuse('care:key_taken', {}, 'key')

  const { inspection_months: months } = await findRecord(tx.db, 'articles', piece.article_id)
  const byInterval = months ? dayAfter(inspected_on, { months }) : null
  // An older record that is entered late completes the history, and changes nothing else.
  const [latest] = await loadInspections(tx.db, [piece.id])
  const isLatest = !latest || latest.inspected_on <= inspected_on
  const row = await tx.db
    .insertInto('inspections')
    .values({
      ...record,
      key,
      entity_id: piece.id,
      next_due_on: result === 'passed' ? (record.next_due_on ?? byInterval) : null,
      move_id: isLatest ? await changeCondition(tx, piece, input) : null,
      user_id: tx.actor.userId,
      ...senderColumns(tx.actor),
      recorded_at: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow()
  await copyLatestToPiece(tx, piece.id)
  return presentInspection(row)
}

export async function withdrawInspection(tx: Tx, key: string): Promise<void> {
  const row = await tx.db.selectFrom('inspections').selectAll().where('key', '=', key).executeTakeFirst()
  if (!row) throw notFound()
  if (row.withdrawn_at !== null) return
  const [latest] = await loadInspections(tx.db, [row.entity_id])
  if (row.move_id && latest?.id === row.id) await undoMoves(tx, [row.move_id])
  await tx.db.updateTable('inspections').set({ withdrawn_at: tx.now }).where('id', '=', row.id).execute()
  await copyLatestToPiece(tx, row.entity_id)
}
