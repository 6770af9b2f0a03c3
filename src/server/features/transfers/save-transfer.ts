import type { TransferInput, TransferUpdate } from '@shared/api/transfers'
import type { Tx } from '@server/base/db/context'
import { requireRecords } from '@server/base/db/records'
import { saveCart } from '@server/features/booking/save-cart'
import { createEvent, updateEvent } from '@server/features/booking/save-event'
import { describeRoute, requireTwoEnds } from '@server/features/booking/transfer-route'
import { recordStatus } from '@server/ledger/events/record-status'
import { findTransfer } from './present-transfers'

export async function createTransfer(tx: Tx, input: TransferInput): Promise<number> {
  const { from_warehouse_id: warehouse_id, lines, allow_shortage, ...fields } = input
  await requireRecords(tx.db, 'warehouses', [warehouse_id], 'from_warehouse_id')
  await requireRecords(tx.db, 'warehouses', [fields.to_warehouse_id], 'to_warehouse_id')
  requireTwoEnds(warehouse_id, fields.to_warehouse_id)

  const route = await describeRoute(tx.db, warehouse_id, fields.to_warehouse_id)
  const id = await createEvent(tx, { ...fields, ...route, warehouse_id })
  // Confirmed while it is empty, so that a shortage is refused at its line.
  await recordStatus(tx, { id, status: 'draft' }, 'confirmed')
  await saveCart(tx, id, { lines, allow_shortage })
  return id
}

export async function updateTransfer(tx: Tx, id: number, update: TransferUpdate): Promise<number> {
  const { from_warehouse_id: warehouse_id, lines, ...fields } = update
  await findTransfer(tx, id)
  await requireRecords(tx.db, 'warehouses', [warehouse_id], 'from_warehouse_id')
  await updateEvent(tx, id, { ...fields, warehouse_id })
  if (lines) await saveCart(tx, id, { lines, allow_shortage: fields.allow_shortage })
  return id
}
