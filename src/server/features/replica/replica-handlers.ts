import type { replicaRoutes } from '@shared/api/replica'
import { REPLICA_FORMAT } from '@shared/limits'
import type { Handlers } from '@server/base/http/call'
import { countRecords, loadChanged, loadPage } from './load-records'
import { readPosition } from './position'
import { streamChanges } from './stream-changes'

/** The position is read before the records: what changes in between is then sent once more, and never missed. */
export const replicaHandlers: Handlers<typeof replicaRoutes> = {
  'GET replica': async ({ db, query }) => ({
    ...(await readPosition(db)),
    format: REPLICA_FORMAT,
    ...(await loadPage(db, query.cursor)),
    total: query.cursor ? undefined : await countRecords(db),
  }),

  'POST replica/changes': async ({ db, body, now }) => {
    const position = await readPosition(db)
    const records =
      body.epoch === position.epoch
        ? await loadChanged(db, body.revision, position.revision, body.also)
        : null
    return { ...position, format: REPLICA_FORMAT, now, records }
  },

  'GET changes': async (call) => streamChanges(call),
}
