import type { Kysely } from 'kysely'
import type { Tables } from '../tables'

/** The few words in which the two databases differ. */
export interface Words {
  /** A primary key that is never handed out twice. */
  id: string
  bytes: string
  /** Text that compares byte by byte, whatever the database's locale. */
  key: string
  /** Ends a table whose rows are best stored in the order of its own primary key. */
  clustered: string
}

export type Migration = (db: Kysely<Tables>, words: Words) => Promise<void>
