import type { Warehouse, WarehouseInput } from '@shared/api/places'
import { mustGet } from '@shared/iterables'
import { recordKey } from '@shared/search-key'
import { placeKey } from '@shared/stock/places'
import { OPEN_SUBHIRE_STATUSES } from '@shared/subhires/status'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import {
  archivedAt,
  findForUpdate,
  insertRecord,
  presentOne,
  updateRecord,
  type Row,
  type Update,
} from '@server/base/db/records'
import { flag } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'
import { currentWarehouses } from '@server/ledger/places/current-warehouses'
import { loadPlaces } from '@server/ledger/places/load-places'
import { requireEmpty } from '@server/ledger/places/require-empty'
import { createPlace, updatePlace } from '@server/ledger/places/save-place'

export async function presentWarehouses(db: Db, rows: Row<'warehouses'>[]): Promise<Warehouse[]> {
  const places = await loadPlaces(
    db,
    rows.map((row) => placeKey('Warehouse', row.id)),
  )
  const [main] = await currentWarehouses(db)
  return rows.map(({ id, name, description, address, archived_at, version }) => {
    const { code } = mustGet(places, placeKey('Warehouse', id))
    return {
      id,
      name,
      code,
      description,
      address,
      is_main: id === main?.id,
      archived: archived_at !== null,
      version,
    }
  })
}

export const getWarehouse = presentOne('warehouses', presentWarehouses)

async function setMain({ db }: Tx, id: number, isMain: boolean | undefined): Promise<void> {
  if (isMain) await db.updateTable('warehouses').set({ is_main: 0 }).execute()
  if (isMain !== undefined)
    await db
      .updateTable('warehouses')
      .set({ is_main: flag(isMain) })
      .where('id', '=', id)
      .execute()
}

async function requireNoOpenWork(db: Db, id: number): Promise<void> {
  const event = await db
    .selectFrom('events')
    .select('name')
    .where('status', 'not in', ['closed', 'cancelled'])
    .where('archived_at', 'is', null)
    .where((eb) => eb.or({ warehouse_id: id, to_warehouse_id: id }))
    .executeTakeFirst()
  if (event) throw refuse('supply:warehouse_has_events', event, 'archived')
  const subhire = await db
    .selectFrom('subhires')
    .innerJoin('suppliers', 'suppliers.id', 'supplier_id')
    .select('name')
    .where('status', 'in', OPEN_SUBHIRE_STATUSES)
    .where('warehouse_id', '=', id)
    .executeTakeFirst()
  if (subhire) throw refuse('supply:warehouse_has_subhires', subhire, 'archived')
}

export async function createWarehouse(tx: Tx, { code, is_main, ...fields }: WarehouseInput): Promise<number> {
  const id = await insertRecord(tx, 'warehouses', { ...fields, search: recordKey(fields.name) })
  await createPlace(tx, 'Warehouse', id, code)
  await setMain(tx, id, is_main)
  return id
}

export async function updateWarehouse(
  tx: Tx,
  id: number,
  { code, version, archived, is_main, ...fields }: Update<WarehouseInput>,
): Promise<number> {
  const row = await findForUpdate(tx.db, 'warehouses', id, version)
  const key = placeKey('Warehouse', id)
  if (archived) await requireNoOpenWork(tx.db, id)
  if (archived) await requireEmpty(tx.db, key)
  await setMain(tx, id, is_main)
  await updatePlace(tx, key, code)
  const search = recordKey(fields.name ?? row.name)
  await updateRecord(tx, 'warehouses', id, { ...fields, search, archived_at: archivedAt(tx, archived) })
  return id
}
