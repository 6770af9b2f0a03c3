import type { Supplier, SupplierInput } from '@shared/api/suppliers'
import { recordKey } from '@shared/search-key'
import { OPEN_SUBHIRE_STATUSES } from '@shared/subhires/status'
import type { Tx } from '@server/base/db/context'
import {
  archivedAt,
  findForUpdate,
  insertRecord,
  presentOne,
  updateRecord,
  type Row,
  type Update,
} from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { touchArticlesOf } from './lines'

export function presentSuppliers(rows: Row<'suppliers'>[]): Supplier[] {
  return rows.map(({ search, archived_at, ...row }) => ({ ...row, archived: archived_at !== null }))
}

export const getSupplier = presentOne('suppliers', (_db, rows) => presentSuppliers(rows))

export async function createSupplier(tx: Tx, input: SupplierInput): Promise<number> {
  const id = await insertRecord(tx, 'suppliers', { ...input, search: recordKey(input.name, input.contact) })
  tx.touch('supply')
  return id
}

export async function updateSupplier(
  tx: Tx,
  id: number,
  { version, archived, ...fields }: Update<SupplierInput>,
): Promise<number> {
  const row = await findForUpdate(tx.db, 'suppliers', id, version)
  const open = await tx.db
    .selectFrom('subhires')
    .select('id')
    .where('status', 'in', OPEN_SUBHIRE_STATUSES)
    .where('supplier_id', '=', id)
    .execute()
  if (archived && open.length > 0)
    throw refuse('supply:supplier_has_subhires', { count: open.length }, 'archived')

  const { name = row.name, contact = row.contact } = fields
  await updateRecord(tx, 'suppliers', id, {
    ...fields,
    search: recordKey(name, contact),
    archived_at: archivedAt(tx, archived),
  })
  if (name !== row.name) for (const subhire of open) await touchArticlesOf(tx, subhire.id)
  tx.touch('supply')
  return id
}
