import type { Actor, Tx } from '../db/context'
import type { Database, DatabaseLocation } from '../db/database'
import type { Db } from '../db/driver'
import type { LongReads } from './long-reads'
import type { RunJob } from './run-job'

export interface AppOptions extends DatabaseLocation {
  demo?: boolean
  /** A reverse proxy names each caller's address in `X-Forwarded-For`. */
  behindProxy?: boolean
  /** Prints a line for each request. */
  logRequests?: boolean
  /** Where the built server lies, with the worker in it and the renderer beside it. */
  buildDir: string
  now?: () => number
  /** Starts a thread for long reads. */
  readsApart?: boolean
  /** How long a request waits for one of PostgreSQL's answers. */
  databasePatienceMs?: number
}

/** One running instance of Rampe: its database, clock and worker. */
export interface App {
  options: AppOptions
  database: Database
  db: Db
  now(): number
  write<Result>(actor: Actor, work: (tx: Tx) => Promise<Result>): Promise<Result>
  runJob: RunJob
  /** Null where the caller's own thread answers them. */
  longReads: LongReads | null
  /** Lets the first admin be created; null once there is one. */
  setupCode: string | null
  /** Where links lead unless the settings say otherwise; set once the server listens. */
  url: string
  close(): Promise<void>
}
