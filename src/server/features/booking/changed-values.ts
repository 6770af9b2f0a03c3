import { completeDates, EVENT_DATES, mapDates } from '@shared/events/dates'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { loadNames, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { recordHistory } from '@server/ledger/events/history'

/** A date is given as an instant, and a customer or warehouse by name. */
export interface ChangedValue {
  field: string
  from: string
  to: string
}

const FIELDS = [
  'name',
  'customer_id',
  'event_type',
  ...EVENT_DATES,
  'address',
  'notes',
  'contact_name',
  'contact_phone',
  'warehouse_id',
  'to_warehouse_id',
] as const
const INTERNAL_FIELDS = ['internal_notes', 'responsible_id']

/** What the history keeps of a change to an event's details. A date that only follows its neighbour is left out. */
async function changedValues(db: Db, before: Row<'events'>, after: Row<'events'>): Promise<ChangedValue[]> {
  const customer = await loadNames(db, 'customers', [before.customer_id, after.customer_id])
  const warehouse = await loadNames(
    db,
    'warehouses',
    [before, after].flatMap((event) => [event.warehouse_id, event.to_warehouse_id]),
  )
  const textsOf = (event: Row<'events'>): Record<(typeof FIELDS)[number], string> => ({
    ...event,
    ...mapDates(completeDates(event), (at) => iso(at)),
    customer_id: customer(event.customer_id)?.name ?? '',
    warehouse_id: warehouse(event.warehouse_id)?.name ?? '',
    to_warehouse_id: warehouse(event.to_warehouse_id)?.name ?? '',
  })
  const [from, to] = [textsOf(before), textsOf(after)]
  return FIELDS.filter((field) => before[field] !== after[field] && from[field] !== to[field]).map(
    (field) => ({
      field,
      from: from[field],
      to: to[field],
    }),
  )
}

/** What only the crew sees gets an entry of its own, of which a customer learns nothing. */
export async function recordChange(
  tx: Tx,
  event: Row<'events'>,
  changed: Partial<Row<'events'>>,
): Promise<void> {
  const names = Object.keys(changed)
  const fields = names.filter((name) => !INTERNAL_FIELDS.includes(name))
  const internal = names.filter((name) => INTERNAL_FIELDS.includes(name))
  const values = await changedValues(tx.db, event, { ...event, ...changed })
  if (fields.length > 0) await recordHistory(tx, event.id, 'changed', { fields, values })
  if (internal.length > 0) await recordHistory(tx, event.id, 'internal', { fields: internal })
}
