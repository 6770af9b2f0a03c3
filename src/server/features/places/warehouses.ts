import type { Warehouse, WarehouseInput } from '@shared/api/places'
import { mustGet } from '@shared/iterables'
import { recordKey } from '@shared/search-key'
import { placeKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import {
  archivedAt,
  findForUpdate,
  presentOne,
  updateRecord,
  type Row,
  type Update,
} from '@server/base/db/records'
import { loadPlaces } from '@server/ledger/places/load-places'
import { requireEmpty } from '@server/ledger/places/require-empty'
import { createPlace, updatePlace } from '@server/ledger/places/save-place'

export async function presentWarehouses(db: Db, rows: Row<'warehouses'>[]): Promise<Warehouse[]> {
  const places = await loadPlaces(
    db,
    rows.map((row) => placeKey('Warehouse', row.id)),
  )
  return rows.map(({ id, name, description, address, archived_at, version }) => {
    const { code } = mustGet(places, placeKey('Warehouse', id))
    return { id, name, code, description, address, archived: archived_at !== null, version }
  })
}

export const getWarehouse = presentOne('warehouses', presentWarehouses)

export async function createWarehouse(tx: Tx, { code, ...fields }: WarehouseInput): Promise<number> {
  const { id } = await tx.db
    .insertInto('warehouses')
    .values({ ...fields, search: recordKey(fields.name) })
    .returning('id')
    .executeTakeFirstOrThrow()
  await createPlace(tx, 'Warehouse', id, code)
  return id
}

export async function updateWarehouse(
  tx: Tx,
  id: number,
  { code, version, archived, ...fields }: Update<WarehouseInput>,
): Promise<number> {
  const row = await findForUpdate(tx.db, 'warehouses', id, version)
  const key = placeKey('Warehouse', id)
  if (archived) await requireEmpty(tx.db, key)
  await updatePlace(tx, key, code)
  const search = recordKey(fields.name ?? row.name)
  await updateRecord(tx, 'warehouses', id, { ...fields, search, archived_at: archivedAt(tx, archived) })
  return id
}
