import type { conflictRoutes } from '@shared/api/conflicts'
import type { Handlers } from '@server/base/http/call'
import { listConflicts, settleConflict } from './conflicts'
import { fileFailedRequest } from './file-conflict'

export const conflictHandlers: Handlers<typeof conflictRoutes> = {
  'GET conflicts': (call) => listConflicts(call, call.query),
  'POST conflicts': ({ write, body }) => write(async (tx) => ({ id: await fileFailedRequest(tx, body) })),
  'POST conflicts/{id}/settle': ({ write, params, body }) =>
    write((tx) => settleConflict(tx, params.id, body.outcome, body.grouped)),
}
