import type { ListQuery, Page } from '@shared/api/fields'
import type { LabelPrinter } from '@shared/api/labels'
import { recordKey } from '@shared/search-key'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { BY_NAME, listPage } from '@server/base/db/lists'
import { findForUpdate, findRecord, updateRecord, type Row } from '@server/base/db/records'

const RAW_PRINTING_PORT = 9100

function present({ id, name, host, port, dpi, version }: Row<'label_printers'>): LabelPrinter {
  return { id, name, host, port, dpi, version }
}

export function listPrinters(db: Db, query: ListQuery): Promise<Page<LabelPrinter>> {
  return listPage(db.selectFrom('label_printers').selectAll(), query, BY_NAME, (rows) => rows.map(present))
}

export async function findPrinter(db: Db, id: number): Promise<LabelPrinter> {
  return present(await findRecord(db, 'label_printers', id))
}

export async function createPrinter(
  tx: Tx,
  {
    name,
    host,
    port = RAW_PRINTING_PORT,
    dpi = 203,
  }: Pick<LabelPrinter, 'name' | 'host'> & Partial<LabelPrinter>,
): Promise<LabelPrinter> {
  const values = { name, host, port, dpi, search: recordKey(name) }
  tx.touch('administration')
  return present(
    await tx.db.insertInto('label_printers').values(values).returningAll().executeTakeFirstOrThrow(),
  )
}

export async function updatePrinter(
  tx: Tx,
  id: number,
  { version, ...fields }: Partial<LabelPrinter>,
): Promise<LabelPrinter> {
  const { name } = await findForUpdate(tx.db, 'label_printers', id, version)
  await updateRecord(tx, 'label_printers', id, { ...fields, search: recordKey(fields.name ?? name) })
  tx.touch('administration')
  return findPrinter(tx.db, id)
}

export async function deletePrinter(tx: Tx, id: number): Promise<void> {
  await findRecord(tx.db, 'label_printers', id)
  await tx.db.deleteFrom('label_printers').where('id', '=', id).execute()
  tx.touch('administration')
}
