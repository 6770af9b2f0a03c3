import type { TripInput } from '@shared/api/trips'
import { freshTripCode } from '@shared/codes/trip-codes'
import { LIMITS } from '@shared/limits'
import { hasRole } from '@shared/roles'
import { withMarks } from '@shared/trips/loading'
import type { Tx } from '@server/base/db/context'
import { findRecord, requireRecords, type Row } from '@server/base/db/records'
import { refuse, stale } from '@server/base/errors'
import { readTrips } from '@server/ledger/events/departure'
import { findEvent, requireEditable } from '@server/ledger/events/find-event'
import { readLoading, saveLoading } from '@server/ledger/events/loadings'
import { findTrip } from './present-trips'

/** A trip may keep a vehicle or driver that has been archived since. */
async function checkCrew(
  { db }: Tx,
  { vehicle_id, driver_id }: Partial<TripInput>,
  before?: Row<'trips'>,
): Promise<void> {
  if (vehicle_id !== before?.vehicle_id) await requireRecords(db, 'vehicles', [vehicle_id], 'vehicle_id')
  if (!driver_id || driver_id === before?.driver_id) return
  await requireRecords(db, 'users', [driver_id], 'driver_id')
  if (!hasRole((await findRecord(db, 'users', driver_id)).role, 'staff'))
    throw refuse('trips:not_crew', {}, 'driver_id')
}

export async function createTrip(
  tx: Tx,
  event_id: number,
  input: TripInput & { code?: string },
): Promise<number> {
  const event = await findEvent(tx, event_id)
  const { code = freshTripCode() } = input
  const twin = await tx.db
    .selectFrom('trips')
    .select(['id', 'event_id'])
    .where('code', '=', code)
    .executeTakeFirst()
  if (twin?.event_id === event_id) return twin.id
  if (twin) throw refuse('codes:code_taken', { code }, 'code')
  requireEditable(tx, event)
  await checkCrew(tx, input)
  if ((await readTrips(tx.db, event_id)).length >= LIMITS.tripsPerEvent)
    throw refuse('trips:too_many', { max: LIMITS.tripsPerEvent })
  const { id } = await tx.db
    .insertInto('trips')
    .values({ ...input, event_id, code })
    .returning('id')
    .executeTakeFirstOrThrow()
  tx.touch('events', event_id)
  return id
}

export async function updateTrip(
  tx: Tx,
  id: number,
  { version, ...fields }: Partial<TripInput> & { version?: number },
): Promise<number> {
  const trip = await findTrip(tx.db, id)
  if (version !== undefined && version !== trip.version) throw stale()
  await checkCrew(tx, fields, trip)
  await tx.db
    .updateTable('trips')
    .set({ ...fields, version: trip.version + 1 })
    .where('id', '=', id)
    .execute()
  tx.touch('events', trip.event_id)
  return id
}

export async function deleteTrip(tx: Tx, id: number): Promise<void> {
  const { event_id, code, departed_at } = await findTrip(tx.db, id)
  if (departed_at !== null) throw refuse('trips:not_open')
  const { loading } = await readLoading(tx.db, event_id)
  await saveLoading(tx, event_id, withMarks(loading, { ...loading.marks, [code]: {} }))
  await tx.db.deleteFrom('trips').where('id', '=', id).execute()
}
