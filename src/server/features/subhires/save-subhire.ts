import type { SubhireInput, SubhireUpdate } from '@shared/api/subhires'
import { isOpenSubhire } from '@shared/subhires/status'
import type { Tx } from '@server/base/db/context'
import {
  archivedAt,
  findForUpdate,
  findRecord,
  insertRecord,
  requireRecords,
  updateRecord,
} from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { requireLikelyDates } from '@server/features/booking/date-limits'
import { currentWarehouses } from '@server/ledger/places/current-warehouses'
import { guardSubhire } from './guard-subhire'
import { saveLines, touchArticlesOf } from './lines'

function requirePeriod(tx: Tx, { start_at, end_at }: Pick<SubhireInput, 'start_at' | 'end_at'>): void {
  if (end_at <= start_at) throw refuse('events:order_end_at', {}, 'end_at')
  requireLikelyDates(tx, { start_at, end_at })
}

async function requireReferences({ db }: Tx, input: Partial<Omit<SubhireInput, 'lines'>>): Promise<void> {
  await requireRecords(db, 'suppliers', [input.supplier_id], 'supplier_id')
  await requireRecords(db, 'warehouses', [input.warehouse_id], 'warehouse_id')
  await requireRecords(db, 'events', [input.event_id], 'event_id', { archivedToo: true })
}

export async function createSubhire(tx: Tx, { lines, ...fields }: SubhireInput): Promise<number> {
  await requireReferences(tx, fields)
  requirePeriod(tx, fields)
  const event = fields.event_id ? await findRecord(tx.db, 'events', fields.event_id) : undefined
  const warehouse_id = fields.warehouse_id ?? event?.warehouse_id ?? (await currentWarehouses(tx.db))[0]?.id
  if (!warehouse_id) throw refuse('fields:required', {}, 'warehouse_id')

  const id = await insertRecord(tx, 'subhires', { ...fields, warehouse_id, status: 'inquired', search: '' })
  await saveLines(tx, id, lines)
  return id
}

export async function updateSubhire(tx: Tx, id: number, update: SubhireUpdate): Promise<number> {
  const { version, archived, allow_shortage, lines, ...given } = update
  const subhire = await findForUpdate(tx.db, 'subhires', id, version)
  const isOpen = isOpenSubhire(subhire.status)
  if (archived && isOpen) throw refuse('supply:subhire_is_open', {}, 'archived')
  const fields = { ...given, warehouse_id: given.warehouse_id ?? undefined }
  if (!isOpen && (lines || Object.values(fields).some((value) => value !== undefined)))
    throw refuse('supply:subhire_has_ended')

  await requireReferences(tx, fields)
  const { start_at = subhire.start_at, end_at = subhire.end_at } = fields
  requirePeriod(tx, { start_at, end_at })
  const field = end_at < subhire.end_at ? 'end_at' : start_at > subhire.start_at ? 'start_at' : 'lines'
  await guardSubhire(tx, subhire, { allowShortage: allow_shortage, field }, async () => {
    await updateRecord(tx, 'subhires', id, { ...fields, archived_at: archivedAt(tx, archived) })
    await (lines ? saveLines(tx, id, lines) : touchArticlesOf(tx, id))
  })
  return id
}
