import type { EventUpdate } from '@shared/api/events'
import type { Db } from '@server/base/db/driver'
import { findRecord, requireRecords, type Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'

/** What a transfer is called, and the address on its papers. */
export async function describeRoute(
  db: Db,
  fromId: number,
  toId: number,
): Promise<{ name: string; address: string }> {
  const [from, to] = [await findRecord(db, 'warehouses', fromId), await findRecord(db, 'warehouses', toId)]
  return { name: `${from.name} → ${to.name}`, address: [to.name, to.address].filter(Boolean).join('\n') }
}

export function requireTwoEnds(fromId: number, toId: number): void {
  if (fromId === toId) throw refuse('supply:same_warehouse', {}, 'to_warehouse_id')
}

/** Checks a change of an event's warehouses. A transfer's name and address follow them, unless someone has set those. */
export async function withRoute<Fields extends EventUpdate>(
  db: Db,
  event: Row<'events'>,
  fields: Fields,
): Promise<Fields> {
  await requireRecords(db, 'warehouses', [fields.warehouse_id], 'warehouse_id')
  await requireRecords(db, 'warehouses', [fields.to_warehouse_id], 'to_warehouse_id')
  if (!event.warehouse_id || !event.to_warehouse_id) {
    if (fields.to_warehouse_id) throw refuse('supply:not_a_transfer', {}, 'to_warehouse_id')
    return fields
  }
  if (fields.customer_id) throw refuse('supply:transfer_has_no_customer', {}, 'customer_id')
  const { warehouse_id = event.warehouse_id, to_warehouse_id = event.to_warehouse_id } = fields
  if (!warehouse_id) throw refuse('fields:required', {}, 'warehouse_id')
  if (!to_warehouse_id) throw refuse('fields:required', {}, 'to_warehouse_id')
  requireTwoEnds(warehouse_id, to_warehouse_id)

  const before = await describeRoute(db, event.warehouse_id, event.to_warehouse_id)
  const after = await describeRoute(db, warehouse_id, to_warehouse_id)
  const following = (['name', 'address'] as const).filter(
    (field) => event[field] === before[field] && before[field] !== after[field],
  )
  return { ...Object.fromEntries(following.map((field) => [field, after[field]])), ...fields }
}
