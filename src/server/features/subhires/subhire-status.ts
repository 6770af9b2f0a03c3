import { sql } from 'kysely'
import type { SubhireStatusChange } from '@shared/api/subhires'
import { sum } from '@shared/iterables'
import { isOpenSubhire, NEXT_SUBHIRE_STATUSES, owedOf, type SubhireStatus } from '@shared/subhires/status'
import type { Tx } from '@server/base/db/context'
import { findForUpdate, requireRecords, updateRecord, type Row } from '@server/base/db/records'
import { forbidden, refuse } from '@server/base/errors'
import { announce } from '@server/base/webhooks/announce'
import { guardSubhire } from './guard-subhire'
import { readLines, touchArticlesOf } from './lines'

/** Once the debt has ended, a labelled piece that is still in the books is the firm's own. Reopening gives it back. */
async function setOwnership(tx: Tx, id: number, isOpen: boolean): Promise<void> {
  const received = sql<number>`(select entity_id from moves where subhire_id = ${id}
    and article_id in (select article_id from subhire_lines where subhire_id = ${id}))`
  const pieces = await tx.db
    .updateTable('entities')
    .set({ subhire_id: isOpen ? id : null })
    .where((eb) => (isOpen ? eb('id', 'in', received) : eb('subhire_id', '=', id)))
    .where('place', 'is not', null)
    .returning('id')
    .execute()
  for (const piece of pieces) tx.touch('pieces', piece.id)
}

/** Sets a status that has been decided on, with everything that follows from it. */
export async function recordSubhireStatus(
  tx: Tx,
  { id, status: before }: Row<'subhires'>,
  status: SubhireStatus,
): Promise<void> {
  await updateRecord(tx, 'subhires', id, { status })
  if (status !== before) announce(tx, 'subhire.status_changed', { id, from: before, to: status })
  const isOpen = isOpenSubhire(status)
  if (isOpen !== isOpenSubhire(before)) {
    await tx.db
      .updateTable('subhire_lines')
      .set(isOpen ? { is_open: 1, lacking: 0 } : { is_open: 0, lacking: sql`received - returned` })
      .where('subhire_id', '=', id)
      .execute()
    await setOwnership(tx, id, isOpen)
  }
  await touchArticlesOf(tx, id)
}

export async function changeSubhireStatus(tx: Tx, id: number, change: SubhireStatusChange): Promise<number> {
  const { status } = change
  const subhire = await findForUpdate(tx.db, 'subhires', id, change.version)
  if (status === subhire.status) return id
  if (tx.actor.isDeskOnly && status !== 'received' && status !== 'returned') throw forbidden('auth:desk_only')
  if (subhire.archived_at) throw refuse('supply:subhire_has_ended')
  if (!NEXT_SUBHIRE_STATUSES[subhire.status].includes(status))
    throw refuse('supply:invalid_status', {}, 'status')
  if (!isOpenSubhire(subhire.status)) {
    await requireRecords(tx.db, 'suppliers', [subhire.supplier_id], 'supplier_id')
    await requireRecords(tx.db, 'warehouses', [subhire.warehouse_id], 'warehouse_id')
  }

  const lines = await readLines(tx.db, id)
  const count = sum(lines, (line) => owedOf({ ...line, status: subhire.status }))
  const isCalledOff = status === 'cancelled' || status === 'inquired'
  if (count > 0 && (isCalledOff || (status === 'returned' && change.settle_remaining === false)))
    throw refuse('supply:still_owed', { count }, 'status')

  // That less came than was ordered is a fact. Only giving up on all of it is a decision.
  const isDecision = isCalledOff || (status === 'returned' && lines.every((line) => line.received === 0))
  const guard = { allowShortage: change.allow_shortage || !isDecision, field: 'status' }
  await guardSubhire(tx, subhire, guard, () => recordSubhireStatus(tx, subhire, status))
  return id
}
