import type { Trip } from '@shared/api/trips'
import { freshTripCode } from '@shared/codes/trip-codes'
import { cargoAmong, mapThings, thingsOf, type Things } from '@shared/stock/things'
import { afterDeparture, countCargo, outermost, takenBy, withMarks } from '@shared/trips/loading'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { findRecord, loadNames, type Row } from '@server/base/db/records'
import { storeDocument, supersedeDocument } from '@server/ledger/documents/store-document'
import { collectDelivery } from './delivery'
import { recordDocumentHistory } from './history'
import { readEventCargo, readLoading, readStillHere, saveLoading } from './loadings'

/** What a trip left with, and which of that had been scanned aboard. */
export interface Shipment {
  taken: Things
  marks: Things
  load: Trip['load']
}

export const shipmentOf = ({ shipment }: Row<'trips'>): Shipment | null =>
  shipment ? JSON.parse(shipment) : null

export function readTrips(db: Db, eventId: number): Promise<Row<'trips'>[]> {
  return db.selectFrom('trips').selectAll().where('event_id', '=', eventId).orderBy('id').execute()
}

/** An event that has no open trip behaves as if it had one. */
export async function firstOpenTrip({ db }: Tx, event_id: number): Promise<Row<'trips'>> {
  const open = (await readTrips(db, event_id)).find((trip) => trip.departed_at === null)
  const unplanned = db.insertInto('trips').values({ event_id, name: '', code: freshTripCode() })
  return open ?? unplanned.returningAll().executeTakeFirstOrThrow()
}

/** Issues the trip's delivery note. What it does not take waits for a further one. */
export async function sendOff(tx: Tx, trip: Row<'trips'>, at: number): Promise<void> {
  const { db } = tx
  const event = await findRecord(db, 'events', trip.event_id)
  const { here, loading } = await readStillHere(db, event.id)
  const taken = takenBy(here, loading, trip.code)
  const note = await storeDocument(tx, {
    kind: 'delivery_note',
    eventId: event.id,
    subjectId: trip.id,
    customerId: event.customer_id,
    title: [event.name, trip.name].filter(Boolean).join(' · '),
    recipient: (await loadNames(db, 'customers', [event.customer_id]))(event.customer_id)?.name ?? '',
    data: await collectDelivery(db, event.id, taken, trip, at),
  })
  const load = countCargo(cargoAmong(here, taken))
  const shipment: Shipment = { taken, marks: loading.marks[trip.code] ?? {}, load }
  await db
    .updateTable('trips')
    .set({
      departed_at: at,
      document_id: note.id,
      shipment: JSON.stringify(shipment),
      version: trip.version + 1,
    })
    .where('id', '=', trip.id)
    .execute()
  await saveLoading(tx, event.id, afterDeparture(here, loading, trip.code))
  await recordDocumentHistory(tx, note, 'trip_departed', { trip: trip.name, ...load })
}

/** `kept` is a note that still counts. */
async function supersedeNotes(tx: Tx, eventId: number, kept = 0): Promise<void> {
  const notes = tx.db.selectFrom('documents').select('id').where('event_id', '=', eventId)
  for (const { id } of await notes.where('kind', '=', 'delivery_note').where('id', '<>', kept).execute())
    await supersedeDocument(tx, id)
}

export interface Departing {
  trip: Row<'trips'>
  at: number
}

/** Runs as an event leaves, also when a return implies that it has, and before that return is booked. */
export async function recordDeparture(tx: Tx, eventId: number, departing?: Departing): Promise<void> {
  const { trip, at } = departing ?? { trip: await firstOpenTrip(tx, eventId), at: tx.now }
  await sendOff(tx, trip, at)
  await tx.db.updateTable('events').set({ departed_at: at }).where('id', '=', eventId).execute()
  // A departure that was taken back may have left a note: release 0.1.0 kept it, and a restore reads it from the archive.
  await tx.db.deleteFrom('delivery_notes').where('event_id', '=', eventId).execute()
  const sent = (await readTrips(tx.db, eventId)).find(({ id }) => id === trip.id)
  await supersedeNotes(tx, eventId, sent?.document_id ?? 0)
}

/** Runs when the crew steps back to before departure. The trips are open again, with the marks that still hold. */
export async function withdrawDeparture(tx: Tx, eventId: number): Promise<void> {
  const { db } = tx
  const { loading } = await readLoading(db, eventId)
  const unmarked = thingsOf(outermost(await readEventCargo(db, eventId)))
  const marks: Record<string, Things> = {}
  for (const trip of await readTrips(db, eventId)) {
    marks[trip.code] = mapThings(shipmentOf(trip)?.marks ?? loading.marks[trip.code] ?? {}, (amount, key) => {
      const kept = Math.min(amount, unmarked[key] ?? 0)
      unmarked[key] = (unmarked[key] ?? 0) - kept
      return kept
    })
  }
  await saveLoading(tx, eventId, withMarks({ marks: {}, waiting: {} }, marks))
  await db.deleteFrom('trips').where('event_id', '=', eventId).where('name', '=', '').execute()
  await db
    .updateTable('trips')
    .set({ departed_at: null, document_id: null, shipment: null })
    .where('event_id', '=', eventId)
    .execute()
  await db.updateTable('events').set({ departed_at: null }).where('id', '=', eventId).execute()
  await supersedeNotes(tx, eventId)
}
