import {
  sql,
  type Expression,
  type Insertable,
  type Kysely,
  type Selectable,
  type SqlBool,
  type Updateable,
} from 'kysely'
import { distinct, indexBy } from '@shared/iterables'
import { notFound, refuse, stale } from '../errors'
import { inBatches } from './batches'
import type { Tx } from './context'
import type { Db } from './driver'
import type { Tables } from './tables'
import type { RecordColumns } from './tables/columns'

export type RecordTable = {
  [Name in keyof Tables]: Tables[Name] extends RecordColumns ? Name : never
}[keyof Tables]
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>

/** Kysely cannot type a query on a table that is itself a type parameter. */
export function anyRecords(db: Db): Kysely<Record<string, RecordColumns>> {
  return db as unknown as Kysely<Record<string, RecordColumns>>
}

export async function findRecord<Table extends RecordTable>(
  db: Db,
  table: Table,
  id: number,
): Promise<Row<Table>> {
  const row = await anyRecords(db)
    .selectFrom<string>(table)
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst()
  if (!row) throw notFound()
  return row as Row<Table>
}

/** The record that a `PUT` is about to change; 409 if the caller saw an older version. */
export async function findForUpdate<Table extends RecordTable>(
  db: Db,
  table: Table,
  id: number,
  version: number | undefined,
): Promise<Row<Table>> {
  const row = await findRecord(db, table, id)
  if (version !== undefined && version !== (row as { version: number }).version) throw stale()
  return row
}

/** Returns its id. */
export async function insertRecord<Table extends RecordTable>(
  tx: Tx,
  table: Table,
  fields: Insertable<Tables[Table]>,
): Promise<number> {
  const insert = anyRecords(tx.db)
    .insertInto<string>(table)
    .values(fields as never)
  return (await insert.returning('id').executeTakeFirstOrThrow()).id
}

/** Sets the fields that are not undefined, and raises the version. */
export async function updateRecord<Table extends RecordTable>(
  tx: Tx,
  table: Table,
  id: number,
  fields: Updateable<Tables[Table]>,
): Promise<void> {
  await anyRecords(tx.db)
    .updateTable<string>(table)
    .set({ ...(fields as object), version: sql<number>`version + 1` })
    .where('id', '=', id)
    .execute()
}

/** For a `PUT` with `archived`: true archives, false restores, undefined leaves it. */
export function archivedAt(tx: Tx, archived: boolean | undefined): number | null | undefined {
  if (archived === undefined) return undefined
  return archived ? tx.now : null
}

/** A condition beside a list of ids. SQLite would rather go by an index on `archived_at`, and read every current record. */
export function ofThose(condition: Expression<unknown>): Expression<SqlBool> {
  return sql<SqlBool>`coalesce(${condition}, false)`
}

/** Refuses, at `field`, an id that names no current record. */
export async function requireRecords(
  db: Db,
  table: RecordTable,
  ids: (number | null | undefined)[] | undefined,
  field: string,
  { archivedToo = false } = {},
): Promise<void> {
  const wanted = [...new Set(ids?.filter((id) => id != null))]
  if (wanted.length === 0) return
  const found = await anyRecords(db)
    .selectFrom<string>(table)
    .select('id')
    .where('id', 'in', wanted)
    .$if(!archivedToo, (rows) => rows.where(ofThose(sql`archived_at is null`)))
    .execute()
  const missing = wanted.find((id) => !found.some((row) => row.id === id))
  if (missing) throw refuse('fields:unknown_record', { id: missing }, field)
}

/** The body of a `PUT`. */
export type Update<Input> = Partial<Input> & { version?: number; archived?: boolean }

/** Makes "get one by id" from the function that presents a list's rows. */
export function presentOne<Table extends RecordTable, Item>(
  table: Table,
  present: (db: Db, rows: Row<Table>[]) => Item[] | Promise<Item[]>,
): (db: Db, id: number) => Promise<Item> {
  return async (db, id) => (await present(db, [await findRecord(db, table, id)]))[0] as Item
}

/** The names of some records, by id. */
export async function loadNames(
  db: Db,
  table: 'api_keys' | 'article_groups' | 'customers' | 'events' | 'suppliers' | 'users' | 'warehouses',
  ids: Iterable<number | null | undefined>,
): Promise<(id: number | null) => { id: number; name: string } | null> {
  const name = table === 'users' ? sql<string>`trim(firstname || ' ' || lastname)` : sql<string>`name`
  const rows = await inBatches(distinct(ids), (batch) =>
    db
      .selectFrom(table)
      .select(['id', name.as('name')])
      .where('id', 'in', batch)
      .execute(),
  )
  const byId = indexBy(rows, (row) => row.id)
  return (id) => byId.get(id ?? 0) ?? null
}
