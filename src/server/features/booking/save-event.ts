import type { EventInput, EventUpdate } from '@shared/api/events'
import { completeDates, dateOutOfOrder, EVENT_DATES, type GivenDates } from '@shared/events/dates'
import { recordKey } from '@shared/search-key'
import { placeKey } from '@shared/stock/places'
import { isCrew, type Tx } from '@server/base/db/context'
import { archivedAt, insertRecord, requireRecords, updateRecord, type Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { requireCrewMember } from '@server/features/assignments/crew'
import { guardAvailability } from '@server/ledger/availability/guard'
import { findEvent, requireEditable } from '@server/ledger/events/find-event'
import { recordHistory } from '@server/ledger/events/history'
import { usualWarehouse } from '@server/ledger/places/current-warehouses'
import { requireEmpty } from '@server/ledger/places/require-empty'
import { createPlace, updatePlace } from '@server/ledger/places/save-place'
import { requireLikelyDates } from './date-limits'
import { recordChange } from './changed-values'
import { requireMayBook } from './lines/may-book'
import { withRoute } from './transfer-route'

type EventFields = EventInput & Pick<EventUpdate, 'to_warehouse_id'>

function windowOf(given: GivenDates): { window_start: number; window_end: number } {
  const dates = completeDates(given)
  const wrong = dateOutOfOrder(dates)
  if (wrong) throw refuse(`events:order_${wrong}`, {}, wrong)
  return { window_start: dates.shipment_to_start_at, window_end: dates.shipment_from_end_at }
}

export function requireFuture(tx: Tx, startAt: number): void {
  if (!isCrew(tx.actor) && startAt < tx.now) throw refuse('events:in_the_past', {}, 'start_at')
}

/** Without what only the crew may set. */
function allowedOf<Input extends Partial<EventFields>>({ actor }: Tx, input: Input): Input {
  if (isCrew(actor)) return input
  return {
    ...input,
    customer_id: undefined,
    responsible_id: undefined,
    internal_notes: undefined,
    warehouse_id: undefined,
    to_warehouse_id: undefined,
  }
}

export async function createEvent(tx: Tx, given: EventFields): Promise<number> {
  await requireMayBook(tx)
  const input = allowedOf(tx, given)
  await requireCrewMember(tx.db, input.responsible_id, 'responsible_id')
  const customer_id = isCrew(tx.actor) ? input.customer_id : tx.actor.customerId
  await requireRecords(tx.db, 'customers', [customer_id], 'customer_id')
  const chosen = input.warehouse_id
  const warehouse_id = chosen === undefined ? await usualWarehouse(tx.db, customer_id) : chosen
  await requireRecords(tx.db, 'warehouses', [warehouse_id], 'warehouse_id')
  const window = windowOf(input)
  requireFuture(tx, input.start_at)
  requireLikelyDates(tx, input)
  const id = await insertRecord(tx, 'events', {
    ...input,
    ...window,
    customer_id,
    warehouse_id,
    created_by_id: tx.actor.userId,
    status: 'draft',
    search: recordKey(input.name),
  })
  await createPlace(tx, 'Event', id)
  await recordHistory(tx, id, 'created')
  return id
}

const SIDES = [
  ['shipment_to_start_at', 'assembling_start_at'],
  ['shipment_from_end_at', 'dismantling_end_at'],
] as const

/**
 * A script may send back the outer dates that it was shown, with a new start or end. One that only followed its
 * neighbour then goes on following it. A date is taken for such an echo if all four come back, those on its side
 * unchanged, or if it would otherwise be out of order.
 */
function withoutEchoes(event: Row<'events'>, given: Partial<EventFields>): Partial<EventFields> {
  const shown = completeDates(event)
  const hasAll = SIDES.flat().every((name) => typeof given[name] === 'number')
  const fields = { ...given }
  for (const side of SIDES) {
    const isUntouched = hasAll && side.every((name) => given[name] === shown[name])
    for (const name of side) if (isUntouched && event[name] === null) delete fields[name]
  }
  for (;;) {
    const wrong = dateOutOfOrder(completeDates({ ...event, ...fields }))
    if (!wrong || event[wrong] !== null || fields[wrong] !== shown[wrong]) return fields
    delete fields[wrong]
  }
}

function withoutUnchanged(event: Row<'events'>, fields: Partial<EventFields>): Partial<EventFields> {
  const stored: Record<string, unknown> = event
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => value !== undefined && value !== stored[name]),
  )
}

async function setArchived(tx: Tx, event: Row<'events'>, archived: boolean): Promise<void> {
  if (archived && !['draft', 'cancelled', 'closed'].includes(event.status)) throw refuse('events:is_running')
  if (archived) await requireEmpty(tx.db, placeKey('Event', event.id))
  const at = archivedAt(tx, archived)
  const own = isCrew(tx.actor) ? { archived_at: at } : { customer_archived_at: at }
  await updateRecord(tx, 'events', event.id, archived ? own : { ...own, archived_at: null })
  tx.touch('events', event.id)
}

export async function updateEvent(
  tx: Tx,
  id: number,
  { version, archived, allow_shortage, exact_dates, ...given }: EventUpdate,
): Promise<number> {
  const event = await findEvent(tx, id, version)
  await updatePlace(tx, placeKey('Event', id))
  if (archived !== undefined && archived !== (event.archived_at !== null))
    await setArchived(tx, event, archived)
  const allowed = allowedOf(tx, given)
  const changed = withoutUnchanged(event, exact_dates ? allowed : withoutEchoes(event, allowed))
  if (Object.keys(changed).length === 0) return id
  const fields = await withRoute(tx.db, event, changed)
  requireEditable(tx, archived === false ? { ...event, archived_at: null } : event)
  await requireMayBook(tx)
  await requireRecords(tx.db, 'customers', [fields.customer_id], 'customer_id')
  await requireCrewMember(tx.db, fields.responsible_id, 'responsible_id')
  if (fields.start_at) requireFuture(tx, fields.start_at)

  const window = windowOf({ ...event, ...fields })
  if (EVENT_DATES.some((name) => name in fields)) requireLikelyDates(tx, { ...event, ...fields })
  const save = async (): Promise<void> => {
    await updateRecord(tx, 'events', id, {
      ...fields,
      ...window,
      search: recordKey(fields.name ?? event.name),
    })
    await recordChange(tx, event, fields)
  }
  const [changedDate] = EVENT_DATES.filter((name) => name in fields)
  const guard = { eventId: id, allowShortage: allow_shortage, fieldsOf: () => [changedDate ?? 'start_at'] }
  await guardAvailability(tx, guard, save)
  return id
}
