// Whole tables in and out of either database, a page at a time. All of it belongs inside a transaction.
import { CompiledQuery, sql } from 'kysely'
import type { Db, Dialect } from '@server/base/db/driver'
import type { Table } from './describe-tables'

export interface Connection {
  db: Db
  dialect: Dialect
}

/** A row's values, in the order of its table's columns. */
export type Cells = unknown[]
type Row = Record<string, unknown>

const ROWS_PER_PAGE = 500
/** Each may hold a picture. */
const BINARY_ROWS_PER_PAGE = 2

const quoted = (names: string[]): string => names.map((name) => `"${name}"`).join(', ')

async function run(db: Db, text: string, values: unknown[] = []): Promise<Row[]> {
  return (await db.executeQuery<Row>(CompiledQuery.raw(text, values))).rows
}

async function* sqlitePages(db: Db, table: Table, size: number): AsyncGenerator<Row[]> {
  const key = table.primaryKey.length > 0 ? table.primaryKey : ['rowid']
  const select = `select ${quoted([...new Set([...key, ...table.columns])])} from "${table.name}"`
  const after = `where (${quoted(key)}) > (${key.map(() => '?').join(', ')})`
  const order = `order by ${quoted(key)} limit ${size}`
  let rows = await run(db, `${select} ${order}`)
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows
    const position = key.map((column) => last[column])
    rows = await run(db, `${select} ${after} ${order}`, position)
  }
}

async function* postgresPages(db: Db, table: Table, size: number): AsyncGenerator<Row[]> {
  const order = table.primaryKey.length > 0 ? `order by ${quoted(table.primaryKey)}` : ''
  await run(
    db,
    `declare pages no scroll cursor for select ${quoted(table.columns)} from "${table.name}" ${order}`,
  )
  for (let rows: Row[]; (rows = await run(db, `fetch ${size} from pages`)).length > 0;) yield rows
  await run(db, 'close pages')
}

export async function* readRows({ db, dialect }: Connection, table: Table): AsyncGenerator<Cells[]> {
  const size = table.binaryColumns.length > 0 ? BINARY_ROWS_PER_PAGE : ROWS_PER_PAGE
  for await (const rows of (dialect === 'sqlite' ? sqlitePages : postgresPages)(db, table, size))
    yield rows.map((row) => table.columns.map((column) => row[column]))
}

/** The statement is spelled out here, as building it with Kysely would take longer than running it. */
export async function insertRows({ db, dialect }: Connection, table: Table, rows: Cells[]): Promise<void> {
  let count = 0
  const mark = (): string => (dialect === 'sqlite' ? '?' : `$${++count}`)
  const tuples = rows.map((cells) => `(${cells.map(mark).join()})`).join()
  const values = ([] as Cells).concat(...rows)
  await run(db, `insert into "${table.name}" (${quoted(table.columns)}) values ${tuples}`, values)
}

export async function emptyTables({ db, dialect }: Connection, tables: Table[]): Promise<void> {
  const names = tables.map(({ name }) => name)
  if (dialect === 'postgres') await run(db, `truncate ${quoted(names)}`)
  else for (const name of names.reverse()) await run(db, `delete from "${name}"`)
}

/** Call it first in a snapshot: on PostgreSQL, tables that a restore has emptied look empty to older snapshots too. */
export async function holdOffRestores({ db, dialect }: Connection, tables: Table[]): Promise<void> {
  if (dialect === 'postgres')
    await run(db, `lock table ${quoted(tables.map(({ name }) => name))} in access share mode`)
}

/** By table, the highest id ever handed out, even if its row is gone. */
export async function readLastIds(
  { db, dialect }: Connection,
  tables: Table[],
): Promise<Record<string, number>> {
  const lastIds: Record<string, number> = {}
  for (const { name } of tables.filter((table) => table.countsIds)) {
    const counter =
      dialect === 'sqlite'
        ? sql<{ id: number | null }>`select seq as id from sqlite_sequence where name = ${name}`
        : sql<{
            id: number | null
          }>`select pg_sequence_last_value(pg_get_serial_sequence(${name}, 'id')) as id`
    lastIds[name] = (await counter.execute(db)).rows[0]?.id ?? 0
  }
  return lastIds
}

export async function setLastId({ db, dialect }: Connection, table: string, id: number): Promise<void> {
  if (dialect === 'postgres') {
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${id})`.execute(db)
    return
  }
  await sql`delete from sqlite_sequence where name = ${table}`.execute(db)
  await sql`insert into sqlite_sequence (name, seq) values (${table}, ${id})`.execute(db)
}
