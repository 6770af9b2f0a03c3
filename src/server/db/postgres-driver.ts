import { Kysely, PostgresDialect } from 'kysely'
import pg from 'pg'
import type { Db, Driver } from './driver'

const NUMBER_TYPES: number[] = [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]

export function openPostgres(url: string): Driver {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    // Ids, instants and sums would otherwise arrive as strings.
    types: {
      getTypeParser: (type: number) => (NUMBER_TYPES.includes(type) ? Number : pg.types.getTypeParser(type)),
    },
  })
  // A dropped connection fails the query that needed it; unheard, its event would end the process.
  const ignore = (): void => {}
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))

  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) })
  return {
    dialect: 'postgres',
    db,
    transaction: (work) => db.transaction().setIsolationLevel('read committed').execute(work),
    snapshot: (work) =>
      db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work),
    close: () => db.destroy(),
  }
}
