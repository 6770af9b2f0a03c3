import { placeId, placeKey, type PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import { createContainerType } from '@server/features/places/container-types'
import { createContainer } from '@server/features/places/containers'
import { createWarehouse } from '@server/features/places/warehouses'
import type { Target } from './place-finder'

export function keyOf(target: Target): PlaceKey {
  if (!target.key) throw new Error(`The place ${target.name} is not created yet.`)
  return target.key
}

async function shelfTypeId(tx: Tx, name: string): Promise<number> {
  const type = await tx.db
    .selectFrom('container_types')
    .select('id')
    .where('is_shelf', '=', 1)
    .where('archived_at', 'is', null)
    .orderBy('id')
    .executeTakeFirst()
  return type?.id ?? createContainerType(tx, { name, is_shelf: true })
}

/** Creates the places and gives each target its key. A warehouse is listed before its shelves. */
export async function writePlaces(tx: Tx, targets: Target[], shelfTypeName: string): Promise<void> {
  let typeId: number | undefined
  await inBatches(targets, async (batch) => {
    for (const target of batch) {
      const { name, code, warehouse } = target
      if (!warehouse) {
        target.key = placeKey('Warehouse', await createWarehouse(tx, { name }))
        continue
      }
      typeId ??= await shelfTypeId(tx, shelfTypeName)
      const parent = { parent_type: 'Warehouse', parent_id: placeId(keyOf(warehouse)) } as const
      // A shelf is shown by its code, which a name would only repeat.
      const shelf = { ...parent, container_type_id: typeId, code, name: code ? '' : name }
      target.key = placeKey('Container', await createContainer(tx, shelf))
    }
  })
}
