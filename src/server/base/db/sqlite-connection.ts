// The only file that touches the SQLite driver.
import { statSync } from 'node:fs'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import type { DatabaseConnection, QueryResult } from 'kysely'
import Libsql from 'libsql'
import type { Statement } from './driver'

/** A statement's memory grows with its parameters, and each length of a list makes another statement. */
const CACHED_STATEMENTS = { short: 500, long: 24 }
const SHORT_PARAMETERS = 30
/** The driver blocks the process while it waits for a lock, so it waits briefly and we retry. */
const BUSY_TIMEOUT_MS = 20
const LOCK_PATIENCE_MS = 120_000
const FILE_CHECK_MS = 100
/** A reader's cache is emptied by every write, so it may be small. */
const CACHE_KB = { reader: 2_000, writer: 8_000 }

type SqliteValue = null | bigint | number | string | Buffer

interface Prepared {
  statement: Libsql.Statement
  columns: string[]
}

/** The driver aborts the process on a boolean and binds every number as a float. */
function toSqlite(value: unknown): SqliteValue {
  if (value === null || typeof value === 'string') return value
  if (typeof value === 'number' && Number.isFinite(value))
    return Number.isSafeInteger(value) ? BigInt(value) : value
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.byteLength)
  throw new TypeError(`Cannot store this ${typeof value} in the database: ${String(value)}`)
}

function rowOf(columns: string[], cells: unknown[]): Record<string, unknown> {
  const row: Record<string, unknown> = {}
  columns.forEach((column, index) => {
    const cell = cells[index]
    row[column] = cell instanceof ArrayBuffer ? Buffer.from(cell) : cell
  })
  return row
}

const idOfFile = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.ino

function isBusy(error: unknown): boolean {
  return (
    error instanceof Error &&
    /database is locked|SQLITE_BUSY/.test(`${error.message} ${Reflect.get(error, 'code')}`)
  )
}

/**
 * The driver cannot finalise a statement, and keeps a closed file open until all of its statements are collected.
 * Windows neither moves nor deletes an open file, so call this first.
 */
export async function releaseClosedFiles(): Promise<void> {
  setFlagsFromString('--expose-gc')
  await setImmediate()
  runInNewContext('gc()')
  await setImmediate()
}

export class SqliteConnection implements DatabaseConnection {
  #file: string
  #readOnly: boolean
  #handle: Libsql.Database | null = null
  #statements = { short: new Map<string, Prepared>(), long: new Map<string, Prepared>() }
  #mustReopen = false
  #fileId: number | undefined
  #fileCheckedAt = 0

  constructor(file: string, options: { readOnly: boolean }) {
    this.#file = file
    this.#readOnly = options.readOnly
  }

  async executeQuery<Row>({ sql, parameters, isSingle }: Statement): Promise<QueryResult<Row>> {
    const values = parameters.map(toSqlite)
    const kind = values.length > SHORT_PARAMETERS ? 'long' : 'short'
    if (this.#readOnly && performance.now() - this.#fileCheckedAt > FILE_CHECK_MS) this.#followFile()
    try {
      const { statement, columns } = this.#prepare(sql, kind)
      if (columns.length === 0) return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) }
      const found = isSingle ? [statement.get(values)].filter(Boolean) : statement.all(values)
      return { rows: found.map((cells) => rowOf(columns, cells as unknown[]) as Row) }
    } catch (error) {
      // A failed statement is left half run, and after a BUSY the connection loses later writes.
      this.#statements[kind].delete(sql)
      if (isBusy(error)) this.#mustReopen = true
      if (this.#mustReopen && !this.#handle?.inTransaction) this.close()
      throw error
    }
  }

  streamQuery(): never {
    throw new Error('Read large tables in pages; this driver does not stream.')
  }

  async begin(): Promise<void> {
    const deadline = Date.now() + LOCK_PATIENCE_MS
    for (;;) {
      this.#followFile()
      try {
        this.#open().exec(this.#readOnly ? 'BEGIN' : 'BEGIN IMMEDIATE')
        return
      } catch (error) {
        if (!isBusy(error) || Date.now() > deadline) throw error
        await sleep(2)
      }
    }
  }

  commit(): void {
    // SQLite ends a transaction by itself on some errors; the rest of it must not pass for a commit.
    if (this.#mustReopen || !this.#handle?.inTransaction) throw new Error('The transaction was interrupted.')
    this.#handle.exec('COMMIT')
  }

  rollback(): void {
    try {
      if (this.#handle?.inTransaction) this.#handle.exec('ROLLBACK')
    } catch {
      this.#mustReopen = true
    }
    if (this.#mustReopen) this.close()
  }

  /** Moves the log into the database file, so that this one file holds everything once Rampe has stopped. */
  checkpoint(): void {
    try {
      this.#handle?.exec('PRAGMA wal_checkpoint(TRUNCATE)')
    } catch {
      // The log stays, and is read at the next start.
    }
  }

  close(): void {
    for (const cached of Object.values(this.#statements)) cached.clear()
    this.#handle?.close()
    this.#handle = null
    this.#mustReopen = false
  }

  /** A restore sets a damaged file aside. Whatever were still written to that one would be lost. */
  #followFile(): void {
    this.#fileCheckedAt = performance.now()
    if (this.#handle && !this.#handle.inTransaction && this.#fileId !== idOfFile(this.#file)) this.close()
  }

  #open(): Libsql.Database {
    if (this.#handle) return this.#handle
    const handle = new Libsql(this.#file)
    try {
      // Counts only for a new file. A scan changes a few bytes on each of a dozen pages, and all of them are written.
      handle.exec('PRAGMA page_size = 2048')
      handle.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL')
      handle.exec(
        `PRAGMA foreign_keys = ON; PRAGMA cache_size = -${this.#readOnly ? CACHE_KB.reader : CACHE_KB.writer}`,
      )
      handle.exec(this.#readOnly ? 'PRAGMA query_only = ON' : `PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`)
    } catch (error) {
      handle.close()
      throw error
    }
    this.#fileId = idOfFile(this.#file)
    return (this.#handle = handle)
  }

  #prepare(sql: string, kind: keyof typeof CACHED_STATEMENTS): Prepared {
    const cached = this.#statements[kind]
    let prepared = cached.get(sql)
    if (!prepared) {
      const statement = this.#open().prepare(sql)
      const columns = statement.columns().map((column) => column.name)
      prepared = { statement: columns.length > 0 ? statement.raw(true) : statement, columns }
      const [oldest] = cached.keys()
      if (oldest && cached.size >= CACHED_STATEMENTS[kind]) cached.delete(oldest)
      cached.set(sql, prepared)
    }
    return prepared
  }
}
