import type { placeRoutes } from '@shared/api/places'
import { placeKey } from '@shared/stock/places'
import { listByName } from '@server/base/db/lists'
import type { Handlers } from '@server/base/http/call'
import { saveAndGet } from '@server/base/http/save-and-get'
import { withTwinWarning } from '@server/ledger/codes/twin-warning'
import { confirmContents } from './confirm-contents'
import {
  createContainerType,
  getContainerType,
  presentContainerType,
  updateContainerType,
} from './container-types'
import { createContainer, moveContainer, updateContainer } from './containers'
import { findPlaces } from './find-places'
import { getContainer, listContainers } from './present-containers'
import { createWarehouse, getWarehouse, presentWarehouses, updateWarehouse } from './warehouses'

export const placeHandlers: Handlers<typeof placeRoutes> = {
  'GET places': async ({ db, query }) => ({ data: await findPlaces(db, query) }),

  'GET warehouses': ({ db, query }) =>
    listByName(db, 'warehouses', query, (rows) => presentWarehouses(db, rows)),
  'POST warehouses': (call) => saveAndGet(call, getWarehouse, (tx) => createWarehouse(tx, call.body)),
  'GET warehouses/{id}': ({ db, params }) => getWarehouse(db, params.id),
  'PUT warehouses/{id}': (call) =>
    saveAndGet(call, getWarehouse, (tx) => updateWarehouse(tx, call.params.id, call.body)),
  'DELETE warehouses/{id}': (call) =>
    saveAndGet(call, getWarehouse, (tx) => updateWarehouse(tx, call.params.id, { archived: true })),

  'GET containertypes': ({ db, query }) =>
    listByName(db, 'container_types', query, (rows) => rows.map(presentContainerType)),
  'POST containertypes': (call) =>
    saveAndGet(call, getContainerType, (tx) => createContainerType(tx, call.body)),
  'GET containertypes/{id}': ({ db, params }) => getContainerType(db, params.id),
  'PUT containertypes/{id}': (call) =>
    saveAndGet(call, getContainerType, (tx) => updateContainerType(tx, call.params.id, call.body)),
  'DELETE containertypes/{id}': (call) =>
    saveAndGet(call, getContainerType, (tx) => updateContainerType(tx, call.params.id, { archived: true })),

  'GET containers': ({ db, query }) => listContainers(db, query),
  'POST containers': async (call) =>
    withTwinWarning(
      call,
      [call.body.code],
      await saveAndGet(call, getContainer, (tx) => createContainer(tx, call.body)),
    ),
  'GET containers/{id}': ({ db, params }) => getContainer(db, params.id),
  'PUT containers/{id}': async (call) =>
    withTwinWarning(
      call,
      [call.body.code],
      await saveAndGet(call, getContainer, (tx) => updateContainer(tx, call.params.id, call.body)),
    ),
  'DELETE containers/{id}': (call) =>
    saveAndGet(call, getContainer, (tx) => updateContainer(tx, call.params.id, { archived: true })),
  'POST containers/{id}/confirm': (call) =>
    saveAndGet(call, getContainer, (tx) => confirmContents(tx, call.params.id)),
  'POST containers/{id}/move': ({ write, params, body }) =>
    write(async (tx) => ({
      move_ids: await moveContainer(tx, params.id, placeKey(body.to_packable_type, body.to_packable_id)),
    })),
}
