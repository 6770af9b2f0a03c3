import type { Subhire, subhireRoutes } from '@shared/api/subhires'
import type { supplierRoutes } from '@shared/api/suppliers'
import type { Tx } from '@server/base/db/context'
import { listByName } from '@server/base/db/lists'
import type { Handlers } from '@server/base/http/call'
import { saveAndGet } from '@server/base/http/save-and-get'
import { previewDocument } from '@server/features/documents/issue-document'
import { handBackHired, receiveHired } from './hand-over'
import { draftOrder, issueOrder } from './order'
import { getSubhire, listSubhires } from './present-subhires'
import { createSubhire, updateSubhire } from './save-subhire'
import { changeSubhireStatus } from './subhire-status'
import { createSupplier, getSupplier, presentSuppliers, updateSupplier } from './suppliers'

async function withMoves(tx: Tx, id: number, move_ids: number[]): Promise<Subhire & { move_ids: number[] }> {
  return { ...(await getSubhire(tx, id)), move_ids }
}

export const subhireHandlers: Handlers<typeof subhireRoutes & typeof supplierRoutes> = {
  'GET suppliers': ({ db, query }) => listByName(db, 'suppliers', query, presentSuppliers),
  'POST suppliers': (call) => saveAndGet(call, getSupplier, (tx) => createSupplier(tx, call.body)),
  'GET suppliers/{id}': ({ db, params }) => getSupplier(db, params.id),
  'PUT suppliers/{id}': (call) =>
    saveAndGet(call, getSupplier, (tx) => updateSupplier(tx, call.params.id, call.body)),
  'DELETE suppliers/{id}': (call) =>
    saveAndGet(call, getSupplier, (tx) => updateSupplier(tx, call.params.id, { archived: true })),

  'GET subhires': (call) => listSubhires(call, call.query),
  'POST subhires': ({ write, body }) => write(async (tx) => getSubhire(tx, await createSubhire(tx, body))),
  'GET subhires/{id}': (call) => getSubhire(call, call.params.id),
  'PUT subhires/{id}': ({ write, params, body }) =>
    write(async (tx) => getSubhire(tx, await updateSubhire(tx, params.id, body))),
  'DELETE subhires/{id}': ({ write, params }) =>
    write(async (tx) => getSubhire(tx, await updateSubhire(tx, params.id, { archived: true }))),
  'POST subhires/{id}/status': ({ write, params, body }) =>
    write(async (tx) => getSubhire(tx, await changeSubhireStatus(tx, params.id, body))),
  'POST subhires/{id}/receipts': ({ write, params: { id }, body }) =>
    write(async (tx) => withMoves(tx, id, await receiveHired(tx, id, body))),
  'POST subhires/{id}/returns': ({ write, params: { id }, body }) =>
    write(async (tx) => withMoves(tx, id, await handBackHired(tx, id, body))),
  'GET subhires/{id}/order': async (call) => previewDocument(call, await draftOrder(call, call.params.id)),
  'POST subhires/{id}/order': ({ write, params, body }) =>
    write((tx) => issueOrder(tx, params.id, body.mail ?? false)),
}
