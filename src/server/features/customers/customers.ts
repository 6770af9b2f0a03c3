import type { CustomerBilling } from '@shared/api/money-fields'
import { loadCustomerBilling, saveCustomerBilling } from '@server/ledger/money/customer-billing'
import { requireRightFor } from '@server/ledger/money/rules'
import type { Customer, CustomerInput } from '@shared/api/customers'
import type { ListQuery, Page } from '@shared/api/fields'
import { recordKey } from '@shared/search-key'
import type { Reader, Tx } from '@server/base/db/context'
import { BY_NAME, byCode, isArchived, listPage } from '@server/base/db/lists'
import {
  archivedAt,
  findForUpdate,
  findRecord,
  insertRecord,
  requireRecords,
  updateRecord,
  type Row,
  type Update,
} from '@server/base/db/records'
import { optionalJson } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'

async function presentCustomers({ db, actor }: Reader, rows: Row<'customers'>[]): Promise<Customer[]> {
  const billingOf = await loadCustomerBilling(db, actor.seesMoney ? rows.map(({ id }) => id) : [])
  return rows.map(({ search, archived_at, ...row }) => ({
    ...row,
    ...(actor.seesMoney && billingOf(row.id)),
    event_types: JSON.parse(row.event_types),
    archived: archived_at !== null,
  }))
}

export async function getCustomer(reader: Reader, id: number): Promise<Customer> {
  return (await presentCustomers(reader, [await findRecord(reader.db, 'customers', id)]))[0] as Customer
}

function splitBilling<Input extends CustomerBilling>(
  tx: Tx,
  input: Input,
): [Omit<Input, keyof CustomerBilling>, CustomerBilling] {
  const {
    discount_percent,
    billing_address,
    vat_id,
    tax_case,
    is_private,
    buyer_reference,
    billing_email,
    ...own
  } = input
  const billing = {
    discount_percent,
    billing_address,
    vat_id,
    tax_case,
    is_private,
    buyer_reference,
    billing_email,
  }
  requireRightFor(tx, billing)
  return [own, billing]
}

export function listCustomers(
  reader: Reader,
  query: ListQuery & { archived?: boolean },
): Promise<Page<Customer>> {
  const rows = reader.db.selectFrom('customers').selectAll().where(isArchived('customers', query.archived))
  const sorts = { id: 'id', name: 'search', unique_id: byCode('unique_id') }
  return listPage(rows, query, { ...BY_NAME, sorts }, (page) => presentCustomers(reader, page))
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

export async function createCustomer(tx: Tx, given: CustomerInput): Promise<number> {
  const [input, billing] = splitBilling(tx, given)
  await requireUnused(tx, input.unique_id)
  await requireRecords(tx.db, 'warehouses', [input.warehouse_id], 'warehouse_id')
  const values = {
    ...input,
    event_types: optionalJson(input.event_types),
    search: recordKey(input.name, input.unique_id),
  }
  const id = await insertRecord(tx, 'customers', values)
  await saveCustomerBilling(tx, id, billing)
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

export async function updateCustomer(tx: Tx, id: number, update: Update<CustomerInput>): Promise<number> {
  const [{ version, archived, ...fields }, billing] = splitBilling(tx, update)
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
  await saveCustomerBilling(tx, id, billing)
  if (name !== row.name) await touchEventsOf(tx, id)
  tx.touch('customers')
  return id
}
