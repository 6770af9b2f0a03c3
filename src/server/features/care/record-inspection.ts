import { randomUUID } from 'node:crypto'
import type { Inspection, InspectionInput } from '@shared/api/inspections'
import { conditionAfter, conditionInHand } from '@shared/care/conditions'
import { dayAfter } from '@shared/care/days'
import type { PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { findRecord, type Row } from '@server/base/db/records'
import { senderColumns } from '@server/base/db/senders'
import { notFound, refuse } from '@server/base/errors'
import { readToday } from '@server/base/settings/read-settings'
import { resolveCode } from '@server/ledger/codes/resolve-code'
import { loadPlaces } from '@server/ledger/places/load-places'
import { copyLatestInspections } from '@server/ledger/stock/inspection-state'
import { appendMoves } from '@server/ledger/stock/ledger'
import { MOVE_STANDS } from '@server/ledger/stock/trace-moves'
import { undoMoves } from '@server/ledger/stock/undo'
import { loadInspections, presentInspection } from './list-inspections'

type Piece = Row<'entities'> & { place: PlaceKey }

async function findPiece(tx: Tx, code: string): Promise<Piece> {
  const owner = await resolveCode(tx.db, code)
  const id = owner && 'entity_id' in owner ? owner.entity_id : 0
  const piece = await tx.db.selectFrom('entities').selectAll().where('id', '=', id).executeTakeFirst()
  if (!piece?.place) throw refuse('care:not_a_piece', { code }, 'code')
  if (piece.subhire_id) throw refuse('supply:not_ours_to_inspect', { code }, 'code')
  return { ...piece, place: piece.place }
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
  if (inspected_on > (await readToday(tx))) throw refuse('care:inspected_in_future', {}, 'inspected_on')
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
      relations: JSON.stringify(record.relations ?? {}),
      entity_id: piece.id,
      next_due_on: result === 'passed' ? (record.next_due_on ?? byInterval) : null,
      move_id: isLatest ? await changeCondition(tx, piece, input) : null,
      user_id: tx.actor.userId,
      ...senderColumns(tx.actor),
      recorded_at: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow()
  await copyLatestInspections(tx, [piece.id])
  return presentInspection(row)
}

export async function withdrawInspection(tx: Tx, key: string): Promise<void> {
  const row = await tx.db.selectFrom('inspections').selectAll().where('key', '=', key).executeTakeFirst()
  if (!row) throw notFound()
  if (row.withdrawn_at !== null) return
  await tx.db.updateTable('inspections').set({ withdrawn_at: tx.now }).where('id', '=', row.id).execute()
  await copyLatestInspections(tx, [row.entity_id])

  const piece = await tx.db
    .selectFrom('entities')
    .selectAll()
    .where('id', '=', row.entity_id)
    .executeTakeFirstOrThrow()
  const last = await tx.db
    .selectFrom('moves')
    .select('id')
    .where((eb) => eb.and({ article_id: piece.article_id, entity_id: piece.id }))
    .where(MOVE_STANDS)
    .orderBy('id', 'desc')
    .executeTakeFirst()
  const { place, condition } = piece
  const holder = place && (await loadPlaces(tx.db, [place])).get(place)?.holder
  const own =
    row.move_id === last?.id
      ? await tx.db.selectFrom('moves').selectAll().where('id', '=', row.move_id).executeTakeFirst()
      : undefined
  if (own && own.to_holder === holder) return void (await undoMoves(tx, [own.id]))
  // The piece has been moved since, or another record now counts.
  const toCondition = conditionInHand(piece)
  if (!place || condition === 'missing' || condition === toCondition) return
  const leg = { from: place, to: place, reason: 'correction', fromCondition: condition, toCondition } as const
  await appendMoves(tx, leg, { items: [{ article_id: piece.article_id, entity_id: piece.id, amount: 1 }] })
}
