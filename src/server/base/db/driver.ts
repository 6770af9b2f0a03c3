import type { CompiledQuery, Kysely } from 'kysely'
import type { Tables } from './tables'

export type Db = Kysely<Tables>
export type Dialect = 'sqlite' | 'postgres'

/** `isSingle` promises one row at most, which SQLite's driver fetches in half the time. */
export type Statement<Row = unknown> = CompiledQuery<Row> & { isSingle?: boolean }

export interface Driver {
  dialect: Dialect
  /** Sees what is committed. */
  db: Db
  /** Callers take turns; `Database` sees to that. */
  transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result>
  /** Reads one unchanging state while others go on writing. */
  snapshot<Result>(work: (db: Db) => Promise<Result>): Promise<Result>
  close(): Promise<void>
}
