import type { transferRoutes } from '@shared/api/transfers'
import type { Handlers } from '@server/base/http/call'
import { getTransfer, listTransfers } from './present-transfers'
import { createTransfer, updateTransfer } from './save-transfer'

export const transferHandlers: Handlers<typeof transferRoutes> = {
  'GET transfers': (call) => listTransfers(call, call.query),
  'POST transfers': ({ write, body }) => write(async (tx) => getTransfer(tx, await createTransfer(tx, body))),
  'GET transfers/{id}': (call) => getTransfer(call, call.params.id),
  'PUT transfers/{id}': ({ write, params, body }) =>
    write(async (tx) => getTransfer(tx, await updateTransfer(tx, params.id, body))),
  'DELETE transfers/{id}': ({ write, params }) =>
    write(async (tx) => getTransfer(tx, await updateTransfer(tx, params.id, { archived: true }))),
}
