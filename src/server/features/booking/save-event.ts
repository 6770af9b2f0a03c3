import type { EventInput, EventUpdate } from '@shared/api/events'
import { completeDates, dateOutOfOrder, EVENT_DATES, type GivenDates } from '@shared/events/dates'
import { searchKey } from '@shared/search-key'
import { placeKey } from '@shared/stock/places'
import { isCrew, type Tx } from '@server/base/db/context'
import { archivedAt, requireRecords, updateRecord, type Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { guardAvailability } from '@server/ledger/availability/guard'
import { findEvent, requireEditable } from '@server/ledger/events/find-event'
import { recordHistory } from '@server/ledger/events/history'
import { requireEmpty } from '@server/ledger/places/require-empty'
import { createPlace, updatePlace } from '@server/ledger/places/save-place'
import { requireLikelyDates } from './date-limits'

function windowOf(given: GivenDates): { window_start: number; window_end: number } {
  const dates = completeDates(given)
  const wrong = dateOutOfOrder(dates)
  if (wrong) throw refuse(`events:order_${wrong}`, {}, wrong)
  return { window_start: dates.shipment_to_start_at, window_end: dates.shipment_from_end_at }
}

export function requireFuture(tx: Tx, startAt: number): void {
  if (!isCrew(tx.actor) && startAt < tx.now) throw refuse('events:in_the_past', {}, 'start_at')
}

export async function createEvent(tx: Tx, input: EventInput): Promise<number> {
  const customer_id = isCrew(tx.actor) ? input.customer_id : tx.actor.customerId
  await requireRecords(tx.db, 'customers', [customer_id], 'customer_id')
  const window = windowOf(input)
  requireFuture(tx, input.start_at)
  requireLikelyDates(tx, input)
  const { id } = await tx.db
    .insertInto('events')
    .values({
      ...input,
      ...window,
      customer_id,
      created_by_id: tx.actor.userId,
      status: 'draft',
      search: searchKey(input.name),
    })
    .returning('id')
    .executeTakeFirstOrThrow()
  await createPlace(tx, 'Event', id)
  await recordHistory(tx, id, 'created')
  return id
}

/**
 * A script may send back the outer dates that it was shown; one that only followed its neighbour then goes on
 * following it. A caller that sends null for some tells the two apart itself, and is taken at its word.
 */
function withoutUnchanged(event: Row<'events'>, fields: Partial<EventInput>): Partial<EventInput> {
  const isExplicit = EVENT_DATES.some((name) => fields[name] === null)
  const shown: Record<string, unknown> = isExplicit ? event : { ...event, ...completeDates(event) }
  const stored: Record<string, unknown> = event
  const isChanged = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && value !== shown[name] && value !== stored[name]
  return Object.fromEntries(Object.entries(fields).filter(isChanged))
}

async function setArchived(tx: Tx, event: Row<'events'>, archived: boolean): Promise<void> {
  if (archived && !['draft', 'cancelled', 'closed'].includes(event.status)) throw refuse('events:is_running')
  if (archived) await requireEmpty(tx.db, placeKey('Event', event.id))
  await updateRecord(tx, 'events', event.id, { archived_at: archivedAt(tx, archived) })
  tx.touch('events', event.id)
}

export async function updateEvent(
  tx: Tx,
  id: number,
  { version, archived, allow_shortage, ...given }: EventUpdate,
): Promise<number> {
  const event = await findEvent(tx, id, version)
  await updatePlace(tx, placeKey('Event', id))
  if (archived !== undefined && archived !== (event.archived_at !== null))
    await setArchived(tx, event, archived)
  const fields = withoutUnchanged(event, isCrew(tx.actor) ? given : { ...given, customer_id: undefined })
  if (Object.keys(fields).length === 0) return id
  requireEditable(tx, archived === false ? { ...event, archived_at: null } : event)
  await requireRecords(tx.db, 'customers', [fields.customer_id], 'customer_id')
  if (fields.start_at) requireFuture(tx, fields.start_at)

  const window = windowOf({ ...event, ...fields })
  if (EVENT_DATES.some((name) => name in fields)) requireLikelyDates(tx, { ...event, ...fields })
  const save = async (): Promise<void> => {
    await updateRecord(tx, 'events', id, {
      ...fields,
      ...window,
      search: searchKey(fields.name ?? event.name),
    })
    await recordHistory(tx, id, 'changed', { fields: Object.keys(fields) })
    // Reaching into new time is a new reservation.
    if (window.window_start >= event.window_start && window.window_end <= event.window_end) return
    await tx.db
      .updateTable('event_articles')
      .set({ reserved_revision: tx.revision })
      .where('event_id', '=', id)
      .execute()
  }
  const [changedDate] = EVENT_DATES.filter((name) => name in fields)
  const guard = { eventId: id, allowShortage: allow_shortage, fieldsOf: () => [changedDate ?? 'start_at'] }
  await guardAvailability(tx, guard, save)
  return id
}
