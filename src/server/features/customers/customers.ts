import type { Customer, CustomerInput } from '@shared/api/customers'
import type { ListQuery, Page } from '@shared/api/fields'
import { recordKey } from '@shared/search-key'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { BY_NAME, byCode, isArchived, listPage } from '@server/base/db/lists'
import {
  archivedAt,
  findForUpdate,
  presentOne,
  requireRecords,
  updateRecord,
  type Row,
  type Update,
} from '@server/base/db/records'
import { optionalJson } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'

export function presentCustomer({ search, archived_at, ...row }: Row<'customers'>): Customer {
  return { ...row, event_types: JSON.parse(row.event_types), archived: archived_at !== null }
}

export const getCustomer = presentOne('customers', (_db, rows) => rows.map(presentCustomer))

export function listCustomers(db: Db, query: ListQuery & { archived?: boolean }): Promise<Page<Customer>> {
  const rows = db.selectFrom('customers').selectAll().where(isArchived('customers', query.archived))
  const sorts = { id: 'id', name: 'search', unique_id: byCode('unique_id') }
  return listPage(rows, query, { ...BY_NAME, sorts }, (page) => page.map(presentCustomer))
}

async function requireUnused({ db }: Tx, uniqueId: string | null | undefined, ownId = 0): Promise<void> {
  if (!uniqueId) return
  const other = await db
    .selectFrom('customers')
    .select('name')
    .where('unique_id', '=', uniqueId)
    .where('id', '!=', ownId)
    .executeTakeFirst()
  if (other) throw refuse('catalog:unique_id_taken', other, 'unique_id')
}

export async function createCustomer(tx: Tx, input: CustomerInput): Promise<number> {
  await requireUnused(tx, input.unique_id)
  await requireRecords(tx.db, 'warehouses', [input.warehouse_id], 'warehouse_id')
  const values = {
    ...input,
    event_types: optionalJson(input.event_types),
    search: recordKey(input.name, input.unique_id),
  }
  const { id } = await tx.db.insertInto('customers').values(values).returning('id').executeTakeFirstOrThrow()
  tx.touch('customers')
  return id
}

/** Stations keep the customer's name in their copy of each event. */
async function touchEventsOf(tx: Tx, customerId: number): Promise<void> {
  const events = await tx.db
    .selectFrom('events')
    .select('id')
    .where('customer_id', '=', customerId)
    .where('status', '!=', 'closed')
    .execute()
  for (const { id } of events) tx.touch('events', id)
}

export async function updateCustomer(
  tx: Tx,
  id: number,
  { version, archived, ...fields }: Update<CustomerInput>,
): Promise<number> {
  const row = await findForUpdate(tx.db, 'customers', id, version)
  const { name = row.name, unique_id = row.unique_id } = fields
  await requireUnused(tx, unique_id, id)
  await requireRecords(tx.db, 'warehouses', [fields.warehouse_id], 'warehouse_id', { archivedToo: true })
  const derived = {
    event_types: optionalJson(fields.event_types),
    search: recordKey(name, unique_id),
    archived_at: archivedAt(tx, archived),
  }
  await updateRecord(tx, 'customers', id, { ...fields, ...derived })
  if (name !== row.name) await touchEventsOf(tx, id)
  tx.touch('customers')
  return id
}
