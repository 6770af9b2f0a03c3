import type { scanRoutes } from '@shared/api/scans'
import { iso } from '@server/base/db/tables/columns'
import type { Handlers } from '@server/base/http/call'
import { keysKnownSince } from '@server/features/system/housekeeping'
import { handleScan, reconsiderScan } from './handle-scan'
import { heardBelatedly } from './heard'
import { findMissingRequests } from './missing-requests'
import { undoScan } from './undo-scan'

export const scanHandlers: Handlers<typeof scanRoutes> = {
  'POST scans': async ({ app, actor, write, body, requestKey }) => {
    const answer = await write((tx) => handleScan(tx, body))
    const heard = heardBelatedly(body, answer)
    return requestKey && heard
      ? app.write(actor, (tx) => reconsiderScan(tx, requestKey, body, heard))
      : answer
  },

  'POST scans/undo': ({ write, body }) =>
    write(async (tx) => ({ move_ids: await undoScan(tx, body.scan_key, body.scanned_at) })),

  'POST requests/missing': async (call) => ({
    ...(await findMissingRequests(call.db, call.body.keys)),
    known_since: iso(await keysKnownSince(call)),
  }),
}
