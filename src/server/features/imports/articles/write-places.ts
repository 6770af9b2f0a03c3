import { placeId, placeKey, type PlaceKey, placeType } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import { flag } from '@server/base/db/tables/columns'
import { type Language, translate } from '@server/base/translate'
import { createContainerType } from '@server/features/places/container-types'
import { createContainer } from '@server/features/places/containers'
import { createWarehouse } from '@server/features/places/warehouses'
import { nameKey } from '../pipeline/name-key'
import type { Target } from './place-finder'

export function keyOf(target: Target): PlaceKey {
  if (!target.key) throw new Error(`The place ${target.name} is not created yet.`)
  return target.key
}

/** The type of that name. Without a name, the firm's first type of shelf, or one that is just called Case. */
async function typeIdOf(tx: Tx, { isCase = false, caseType }: Target, language: Language): Promise<number> {
  const name = caseType ?? translate(language, isCase ? 'imports:case_type' : 'imports:shelf_type')
  const types = await tx.db
    .selectFrom('container_types')
    .select(['id', 'name'])
    .where('is_shelf', '=', flag(!isCase))
    .where('archived_at', 'is', null)
    .orderBy('id')
    .execute()
  const type = types.find((it) => !isCase || nameKey(it.name) === nameKey(name))
  return type?.id ?? createContainerType(tx, { name, is_shelf: !isCase })
}

/** Creates the places and gives each target its key. A place is listed before those in it. */
export async function writePlaces(tx: Tx, targets: Target[], language: Language): Promise<void> {
  const typeIds = new Map<string, number>()
  await inBatches(targets, async (batch) => {
    for (const target of batch) {
      const { name, code, warehouse } = target
      if (!warehouse) {
        target.key = placeKey('Warehouse', await createWarehouse(tx, { name }))
        continue
      }
      const kind = `${target.isCase} ${target.caseType}`
      const container_type_id = typeIds.get(kind) ?? (await typeIdOf(tx, target, language))
      typeIds.set(kind, container_type_id)
      const parent = keyOf(target.parent ?? warehouse)
      const within = { parent_type: placeType(parent), parent_id: placeId(parent) }
      // It is shown by its code, which a name would only repeat.
      const id = await createContainer(tx, { ...within, container_type_id, code, name: code ? '' : name })
      target.key = placeKey('Container', id)
    }
  })
}
