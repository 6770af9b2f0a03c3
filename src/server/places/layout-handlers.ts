import type { MappedShelf, warehouseLayoutRoutes } from '@shared/api/warehouse-layout'
import { placeKey } from '@shared/stock/places'
import { freshCodes } from '../codes/register-codes'
import type { Tx } from '../context'
import { findForUpdate, findRecord, updateRecord } from '../db/records'
import { ApiError, refuse } from '../errors'
import type { Handlers } from '../http/call'
import { runOfCodes } from '../stock/receive'
import { createContainer } from './containers'
import { loadPlaces } from './load-places'

async function saveMap(tx: Tx, warehouseId: number, shelves: MappedShelf[]): Promise<void> {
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

/** The caller named only the run's first code, so that is where a complaint about any of them belongs. */
function blameFirstCode(error: unknown): never {
  throw error instanceof ApiError && error.fields?.code
    ? refuse(error.reason.key, error.reason.params, 'first_code')
    : error
}

export const warehouseLayoutHandlers: Handlers<typeof warehouseLayoutRoutes> = {
  'POST containers/run': ({ body: { amount, first_code, ...container }, write }) =>
    write(async (tx) => {
      const codes = await (first_code ? runOfCodes(tx, amount, first_code) : freshCodes(tx.db, 'C', amount))
      const ids: number[] = []
      for (const code of codes)
        ids.push(await createContainer(tx, { ...container, code }).catch(blameFirstCode))
      return { ids }
    }),

  'PUT warehouses/{id}/map': async ({ params, body, write }) => {
    await write((tx) => saveMap(tx, params.id, body.shelves))
    return {}
  },
}
