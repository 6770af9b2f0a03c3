import type { Socket } from 'node:net'
import { Kysely, PostgresDialect } from 'kysely'
import pg from 'pg'
import type { Db, Driver } from './driver'

const NUMBER_TYPES: number[] = [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]

/** Each stays in the memory of its connection, and long lists would make one for every length. */
const PREPARED = { statements: 300, parameters: 30 }

/** A statement with a name is planned once. Planning a scan's statements takes longer than running them. */
class PreparingClient extends pg.Client {
  #names = new Map<string, string>()

  override query(...args: unknown[]): never {
    const [text, values] = args
    const isShort = Array.isArray(values) && values.length > 0 && values.length <= PREPARED.parameters
    if (typeof text === 'string' && isShort) {
      if (!this.#names.has(text) && this.#names.size < PREPARED.statements)
        this.#names.set(text, `s${this.#names.size}`)
      args[0] = { text, name: this.#names.get(text) }
    }
    return Reflect.apply(super.query, this, args) as never
  }
}

/** Backups, restores and migrations have long statements, and pauses between them. */
const LONG_PATIENCE_MS = 3_600_000
const KEEP_ALIVE_MS = 10_000

/**
 * A connection can fall silent without closing, as when a firewall forgets it. Then each side gives up by itself:
 * PostgreSQL, so that its locks are released, and this one, so that the writes behind it go on.
 */
function limitSilence(client: pg.PoolClient, patienceMs: number): Promise<unknown> {
  const { stream } = (client as unknown as { connection: { stream: Socket } }).connection
  // Any traffic starts this anew. A statement is cancelled before, and an idle connection may go anyway.
  stream.setTimeout(patienceMs * 1.25, () =>
    stream.destroy(Object.assign(new Error('It has not answered in time.'), { code: 'ETIMEDOUT' })),
  )
  return client.query(
    `set statement_timeout = ${patienceMs}; set idle_in_transaction_session_timeout = ${patienceMs}`,
  )
}

export function openPostgres(url: string, patienceMs = LONG_PATIENCE_MS): Driver {
  const pool = new pg.Pool({
    connectionString: url,
    Client: PreparingClient,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    onConnect: (client) => limitSilence(client as pg.PoolClient, patienceMs),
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
