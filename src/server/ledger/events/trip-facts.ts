import type { TripState } from '@shared/api/replica'
import { distinct, indexBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { loadNames, type Row } from '@server/base/db/records'

type TripFacts = Pick<TripState, 'vehicle' | 'payload' | 'driver' | 'document' | 'signed_by'>

/** What the records that some trips refer to say about each. */
export async function describeTrips(
  db: Db,
  trips: Row<'trips'>[],
): Promise<(trip: Row<'trips'>) => TripFacts> {
  const driverOf = await loadNames(
    db,
    'users',
    trips.map((trip) => trip.driver_id),
  )
  const vehicles = await inBatches(distinct(trips.map((trip) => trip.vehicle_id)), (ids) =>
    db.selectFrom('vehicles').select(['id', 'name', 'payload']).where('id', 'in', ids).execute(),
  )
  const notes = await inBatches(distinct(trips.map((trip) => trip.document_id)), (ids) =>
    db
      .selectFrom('documents')
      .leftJoin('signatures', 'document_id', 'documents.id')
      .select(['documents.id', 'number', 'name as signed_by'])
      .where('documents.id', 'in', ids)
      .orderBy('signatures.id')
      .execute(),
  )
  const [vehicleById, noteById] = [indexBy(vehicles, ({ id }) => id), indexBy(notes, ({ id }) => id)]
  return ({ vehicle_id, driver_id, document_id }) => {
    const [vehicle, note] = [vehicleById.get(vehicle_id ?? 0), noteById.get(document_id ?? 0)]
    return {
      vehicle: vehicle ? { id: vehicle.id, name: vehicle.name } : null,
      payload: vehicle?.payload ?? null,
      driver: driverOf(driver_id),
      document: note ? { id: note.id, number: note.number } : null,
      signed_by: note?.signed_by ?? null,
    }
  }
}
