import { sql } from 'kysely'
import type { Db } from '@server/base/db/driver'
import { migrate, MIGRATIONS } from '@server/base/db/migrate'
import { openSqlite } from '@server/base/db/sqlite-driver'

export interface Table {
  name: string
  columns: string[]
  binaryColumns: string[]
  /** Empty if it has none. */
  primaryKey: string[]
  /** Whether the database hands out its `id`. */
  countsIds: boolean
  /** The tables that its foreign keys refer to. */
  parents: string[]
}

/** These describe one database rather than the firm. */
const BOOKKEEPING = [
  'instance',
  'migrations',
  'revisions',
  'sqlite_sequence',
  'webhook_secrets',
  'webhook_deliveries',
]

async function describeTable(db: Db, name: string, definition: string): Promise<Table> {
  const { rows: columns } = await sql<{ name: string; type: string; pk: number }>`
    select name, type, pk from pragma_table_info(${name})`.execute(db)
  const { rows: parents } = await sql<{ name: string }>`
    select "table" as name from pragma_foreign_key_list(${name})`.execute(db)
  const keyColumns = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk)
  const names = (rows: { name: string }[]): string[] => rows.map((row) => row.name)
  return {
    name,
    columns: names(columns),
    binaryColumns: names(columns.filter(({ type }) => /blob/i.test(type))),
    primaryKey: names(keyColumns),
    countsIds: /autoincrement/i.test(definition),
    parents: names(parents).filter((parent) => parent !== name),
  }
}

function parentsFirst(tables: Table[]): Table[] {
  const ordered = new Set<Table>()
  const visit = (table: Table): void => {
    tables.filter((other) => table.parents.includes(other.name) && !ordered.has(other)).forEach(visit)
    ordered.add(table)
  }
  tables.forEach(visit)
  return [...ordered]
}

/**
 * The firm's tables in that format, each after those that it refers to. They are read from a database in memory that
 * the migrations have just made: so the answer holds for PostgreSQL too, and leaves out tables that are not Rampe's.
 */
export async function describeTables(format: number): Promise<Table[]> {
  const driver = openSqlite(':memory:')
  try {
    await migrate(driver, { migrations: MIGRATIONS.slice(0, format) })
    return await driver.transaction(async (db) => {
      const { rows } = await sql<{ name: string; sql: string }>`
        select name, sql from sqlite_master where type = 'table'`.execute(db)
      const own = rows.filter(({ name }) => !BOOKKEEPING.includes(name))
      return parentsFirst(await Promise.all(own.map((row) => describeTable(db, row.name, row.sql))))
    })
  } finally {
    await driver.close()
  }
}
