import type { ContainerInput } from '@shared/api/places'
import { mustGet } from '@shared/iterables'
import { recordKey } from '@shared/search-key'
import { placeKey, placeType, type PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import {
  archivedAt,
  findForUpdate,
  findRecord,
  insertRecord,
  requireRecords,
  updateRecord,
  type Update,
} from '@server/base/db/records'
import { notFound, refuse } from '@server/base/errors'
import { loadPlaces, requirePlace } from '@server/ledger/places/load-places'
import { requireEmpty } from '@server/ledger/places/require-empty'
import { createPlace, updatePlace } from '@server/ledger/places/save-place'
import { appendMoves } from '@server/ledger/stock/ledger'

export function containerSearchKey(name: string | undefined, code: string, typeName: string): string {
  return recordKey(name, code, typeName)
}

export async function createContainer(
  tx: Tx,
  { parent_type, parent_id, code: wantedCode, ...fields }: ContainerInput,
): Promise<number> {
  await requireRecords(tx.db, 'container_types', [fields.container_type_id], 'container_type_id')
  const type = await findRecord(tx.db, 'container_types', fields.container_type_id)
  const id = await insertRecord(tx, 'containers', { ...fields, search: '' })
  const code = await createPlace(tx, 'Container', id, wantedCode)
  await tx.db
    .updateTable('containers')
    .set({ search: containerSearchKey(fields.name, code, type.name) })
    .where('id', '=', id)
    .execute()
  const leg = {
    from: null,
    to: placeKey(parent_type, parent_id),
    reason: 'receipt',
    field: 'parent_id',
  } as const
  await appendMoves(tx, leg, { container: placeKey('Container', id) })
  return id
}

export async function moveContainer(
  tx: Tx,
  id: number,
  to: PlaceKey,
  field = 'to_packable_id',
): Promise<number[]> {
  const container = placeKey('Container', id)
  const places = await loadPlaces(tx.db, [container, to])
  const place = places.get(container)
  if (!place || place.archived) throw notFound()
  return place.parent === to
    ? []
    : appendMoves(tx, { from: place.parent, to, reason: 'move', field }, { container }, places)
}

/** An id alone names another place of the same type. */
function parentAfter(present: PlaceKey, { parent_type, parent_id }: Partial<ContainerInput>): PlaceKey {
  const type = parent_type ?? placeType(present)
  if (parent_id) return placeKey(type, parent_id)
  if (type !== placeType(present)) throw refuse('fields:type_and_id', {}, 'parent_id')
  return present
}

export async function updateContainer(tx: Tx, id: number, update: Update<ContainerInput>): Promise<number> {
  const { parent_type, parent_id, code: wantedCode, version, archived, ...fields } = update
  const row = await findForUpdate(tx.db, 'containers', id, version)
  const key = placeKey('Container', id)
  const places = await loadPlaces(tx.db, [key])
  const place = mustGet(places, key)
  const parent = parentAfter(place.parent ?? place.holder, update)
  if (archived) await requireEmpty(tx.db, key)
  if (archived === false && parent === place.parent) requirePlace(places, parent, 'parent_id')

  const typeId = fields.container_type_id ?? row.container_type_id
  if (typeId !== row.container_type_id)
    await requireRecords(tx.db, 'container_types', [typeId], 'container_type_id')
  const type = await findRecord(tx.db, 'container_types', typeId)
  if (Boolean(type.is_shelf) !== place.is_shelf)
    throw refuse('stock:shelf_stays_shelf', {}, 'container_type_id')

  const search = containerSearchKey(
    fields.name ?? row.name,
    await updatePlace(tx, key, wantedCode),
    type.name,
  )
  await updateRecord(tx, 'containers', id, { ...fields, search, archived_at: archivedAt(tx, archived) })
  if (parent !== place.parent) await moveContainer(tx, id, parent, 'parent_id')
  return id
}
