import type { Vehicle, VehicleInput } from '@shared/api/trips'
import { vehicleCode } from '@shared/codes/trip-codes'
import { distinct } from '@shared/iterables'
import { recordKey } from '@shared/search-key'
import type { Tx } from '@server/base/db/context'
import {
  archivedAt,
  findForUpdate,
  insertRecord,
  presentOne,
  updateRecord,
  type Row,
  type Update,
} from '@server/base/db/records'

export function presentVehicles(rows: Row<'vehicles'>[]): Vehicle[] {
  return rows.map(({ id, name, plate, payload, archived_at, version }) => {
    return { id, name, plate, payload, code: vehicleCode(id), archived: archived_at !== null, version }
  })
}

export const getVehicle = presentOne('vehicles', (_, rows) => presentVehicles(rows))

export async function createVehicle(tx: Tx, fields: VehicleInput): Promise<number> {
  const id = await insertRecord(tx, 'vehicles', { ...fields, search: recordKey(fields.name, fields.plate) })
  tx.touch('catalog')
  return id
}

export async function updateVehicle(
  tx: Tx,
  id: number,
  { version, archived, ...fields }: Update<VehicleInput>,
): Promise<number> {
  const row = await findForUpdate(tx.db, 'vehicles', id, version)
  const search = recordKey(fields.name ?? row.name, fields.plate ?? row.plate)
  await updateRecord(tx, 'vehicles', id, { ...fields, search, archived_at: archivedAt(tx, archived) })
  // Stations know a vehicle's payload from its trips.
  const open = tx.db
    .selectFrom('trips')
    .select('event_id')
    .where('vehicle_id', '=', id)
    .where('departed_at', 'is', null)
  tx.touch('events', ...distinct((await open.execute()).map((trip) => trip.event_id)))
  tx.touch('catalog')
  return id
}
