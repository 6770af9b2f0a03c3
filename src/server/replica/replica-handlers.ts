import type { replicaRoutes } from '@shared/api/replica'
import type { Db } from '../db/driver'
import type { Handlers } from '../http/call'
import { loadChanged, loadPage } from './load-records'
import { streamChanges } from './stream-changes'

/** Read before the records: what changes in between is then sent once more, and never missed. */
function readPosition(db: Db): Promise<{ epoch: number; revision: number }> {
  return db.selectFrom('instance').select(['epoch', 'revision']).executeTakeFirstOrThrow()
}

export const replicaHandlers: Handlers<typeof replicaRoutes> = {
  'GET replica': async ({ db, query }) => ({
    ...(await readPosition(db)),
    ...(await loadPage(db, query.cursor)),
  }),

  'POST replica/changes': async ({ db, body, now }) => {
    const position = await readPosition(db)
    const records =
      body.epoch === position.epoch
        ? await loadChanged(db, body.revision, position.revision, body.also)
        : null
    return { ...position, now, records }
  },

  'GET changes': async (call) => streamChanges(call),
}
