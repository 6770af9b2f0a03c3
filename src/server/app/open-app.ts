import { Database, openDriver } from '@server/base/db/database'
import type { App, AppOptions } from '@server/base/runtime/app'
import { createJobRunner } from '@server/base/runtime/run-job'
import { openCurrent } from '@server/features/backup/open-current'

const DATABASE_PATIENCE_MS = 20_000

export async function openApp(options: AppOptions): Promise<App> {
  await (await openCurrent(options)).close()
  const database = new Database(await openDriver(options, options.databasePatienceMs ?? DATABASE_PATIENCE_MS))
  const now = options.now ?? Date.now
  const jobs = createJobRunner(options.buildDir)
  return {
    options,
    database,
    db: database.db,
    now,
    write: (actor, work) =>
      database.write(({ db, revision, epoch, touch }) =>
        work({ db, revision, epoch, touch, actor, now: now(), requestKey: null }),
      ),
    runJob: jobs.run,
    setupCode: null,
    url: '',
    async close() {
      await jobs.stop()
      await database.close()
    },
  }
}
