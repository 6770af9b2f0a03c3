// A thread takes in a message in one go. So that no scan waits for a long list, that crosses as bytes, in parcels.
import { deserialize, serialize } from 'node:v8'
import { inTurns } from '../db/batches'

const ITEMS_PER_PARCEL = 500

/** `Item` only says what is inside. */
export type Parcels<Item> = Uint8Array[] & { item?: Item }

export function pack<Item>(items: Item[]): Parcels<Item> {
  const parcels: Parcels<Item> = []
  for (let start = 0; start < items.length; start += ITEMS_PER_PARCEL)
    parcels.push(serialize(items.slice(start, start + ITEMS_PER_PARCEL)))
  return parcels
}

export async function unpack<Item>(parcels: Parcels<Item>): Promise<Item[]> {
  const items: Item[] = []
  for await (const turn of inTurns(parcels, 1))
    items.push(...turn.flatMap((parcel) => deserialize(parcel) as Item[]))
  return items
}
