import { Database, openDriver } from '@server/base/db/database'
import type { App, AppOptions } from '@server/base/runtime/app'
import { startLongReads } from '@server/base/runtime/long-reads'
import { createJobRunner } from '@server/base/runtime/run-job'
import { queueAnnounced } from '@server/base/webhooks/announce'
import { openCurrent } from '@server/features/backup/open-current'
import { lanes } from './lanes'

const DATABASE_PATIENCE_MS = 20_000

export async function openApp({ now = Date.now, ...given }: AppOptions): Promise<App> {
  const options = { databasePatienceMs: DATABASE_PATIENCE_MS, ...given }
  await (await openCurrent(options)).close()
  const database = new Database(await openDriver(options, options.databasePatienceMs))
  const jobs = createJobRunner(options.buildDir, lanes)
  const longReads = options.readsApart ? startLongReads(options, jobs.run) : null
  return {
    options,
    database,
    db: database.db,
    now,
    write: (actor, work) =>
      database.write(async ({ db, revision, epoch, outgoing, touch }) => {
        const tx = { db, revision, epoch, outgoing, touch, actor, now: now(), requestKey: null }
        const result = await work(tx)
        if (outgoing) await queueAnnounced(tx)
        return result
      }),
    runJob: jobs.run,
    longReads,
    setupCode: null,
    url: '',
    async close() {
      await Promise.all([jobs.stop(), longReads?.stop()])
      await database.close()
    },
  }
}
