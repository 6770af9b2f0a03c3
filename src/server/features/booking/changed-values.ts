import { completeDates, EVENT_DATES, mapDates } from '@shared/events/dates'
import type { Db } from '@server/base/db/driver'
import { loadNames, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'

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
  'warehouse_id',
  'to_warehouse_id',
] as const

/** What the history keeps of a change to an event's details. A date that only follows its neighbour is left out. */
export async function changedValues(
  db: Db,
  before: Row<'events'>,
  after: Row<'events'>,
): Promise<ChangedValue[]> {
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
