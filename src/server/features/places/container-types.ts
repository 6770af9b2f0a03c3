import type { ContainerType, ContainerTypeInput } from '@shared/api/places'
import { recordKey } from '@shared/search-key'
import { placeKey } from '@shared/stock/places'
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
import { flag } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'
import { requireUpload } from '@server/base/uploads/uploads'
import { containerSearchKey } from './containers'

export function presentContainerType({ search, archived_at, ...row }: Row<'container_types'>): ContainerType {
  return {
    ...row,
    is_shelf: row.is_shelf === 1,
    packable_to_events: row.packable_to_events === 1,
    packable_to_users: row.packable_to_users === 1,
    archived: archived_at !== null,
  }
}

export const getContainerType = presentOne('container_types', (_db, rows) => rows.map(presentContainerType))

/** A shelf goes nowhere; a case goes anywhere unless it is told otherwise. */
function flagsOf(
  type: Partial<ContainerTypeInput>,
): Pick<Row<'container_types'>, 'is_shelf' | 'packable_to_events' | 'packable_to_users'> {
  const isShelf = type.is_shelf ?? false
  return {
    is_shelf: flag(isShelf),
    packable_to_events: flag(!isShelf && (type.packable_to_events ?? true)),
    packable_to_users: flag(!isShelf && (type.packable_to_users ?? true)),
  }
}

export async function createContainerType(tx: Tx, input: ContainerTypeInput): Promise<number> {
  await requireUpload(tx.db, input.icon, 'icon')
  const id = await insertRecord(tx, 'container_types', {
    ...input,
    ...flagsOf(input),
    search: recordKey(input.name),
  })
  tx.touch('catalog')
  return id
}

export async function updateContainerType(
  tx: Tx,
  id: number,
  { version, archived, ...fields }: Update<ContainerTypeInput>,
): Promise<number> {
  const before = presentContainerType(await findForUpdate(tx.db, 'container_types', id, version))
  await requireUpload(tx.db, fields.icon, 'icon')
  const after = { ...before, ...fields }
  const containers = await tx.db
    .selectFrom('containers')
    .innerJoin('places', (join) =>
      join.on('places.type', '=', 'Container').onRef('places.ref_id', '=', 'containers.id'),
    )
    .select(['id', 'name', 'code', 'archived_at'])
    .where('container_type_id', '=', id)
    .execute()
  if (after.is_shelf !== before.is_shelf && containers.length > 0)
    throw refuse('stock:type_in_use', {}, 'is_shelf')
  if (archived && containers.some((container) => container.archived_at === null))
    throw refuse('stock:type_in_use')

  const derived = { ...flagsOf(after), search: recordKey(after.name), archived_at: archivedAt(tx, archived) }
  await updateRecord(tx, 'container_types', id, { ...fields, ...derived })
  for (const container of containers) {
    tx.touch('places', placeKey('Container', container.id))
    if (after.name === before.name) continue
    const search = containerSearchKey(container.name, container.code, after.name)
    await tx.db.updateTable('containers').set({ search }).where('id', '=', container.id).execute()
  }
  tx.touch('catalog')
  return id
}
