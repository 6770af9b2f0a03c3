import type { MappedShelf } from '@shared/api/warehouse-layout'
import { placeKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { findForUpdate, findRecord, updateRecord } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { loadPlaces } from '@server/ledger/places/load-places'

export async function saveMap(tx: Tx, warehouseId: number, shelves: MappedShelf[]): Promise<void> {
  await findRecord(tx.db, 'warehouses', warehouseId)
  const places = await loadPlaces(
    tx.db,
    shelves.map(({ id }) => placeKey('Container', id)),
  )
  for (const { id, version, ...fields } of shelves) {
    const key = placeKey('Container', id)
    const place = places.get(key)
    if (!place?.is_shelf || place.parent !== placeKey('Warehouse', warehouseId))
      throw refuse('administration:not_its_shelf', { id }, 'shelves')
    await findForUpdate(tx.db, 'containers', id, version)
    await updateRecord(tx, 'containers', id, fields)
    tx.touch('places', key)
  }
}
