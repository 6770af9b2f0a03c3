import { openCurrent } from './backup/open-current'
import { Database, type DatabaseLocation } from './db/database'
import type { Db } from './db/driver'
import type { Actor, Tx } from './context'
import { createJobRunner, type RunJob } from './worker/run-job'

export interface AppOptions extends DatabaseLocation {
  demo?: boolean
  /** A reverse proxy names each caller's address in `X-Forwarded-For`. */
  behindProxy?: boolean
  /** Prints a line for each request. */
  logRequests?: boolean
  /** Where the built server lies, with the worker in it and the renderer beside it. */
  buildDir: string
  now?: () => number
}

/** One running instance of Rampe: its database, clock and worker. */
export interface App {
  options: AppOptions
  database: Database
  db: Db
  now(): number
  write<Result>(actor: Actor, work: (tx: Tx) => Promise<Result>): Promise<Result>
  runJob: RunJob
  /** Lets the first admin be created; null once there is one. */
  setupCode: string | null
  /** Where links lead unless the settings say otherwise; set once the server listens. */
  url: string
  close(): Promise<void>
}

export async function openApp(options: AppOptions): Promise<App> {
  const database = new Database(await openCurrent(options))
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
