export const PLACE_TYPES = ['Warehouse', 'Container', 'Event', 'User'] as const
export type PlaceType = (typeof PLACE_TYPES)[number]

/** A place as one value, such as `Container:12`. The API spells it as a type and an id. */
export type PlaceKey = `${PlaceType}:${number}`

export function placeKey(type: PlaceType, id: number): PlaceKey {
  return `${type}:${id}`
}

export function optionalPlaceKey(type?: PlaceType | null, id?: number | null): PlaceKey | null {
  return type && id ? placeKey(type, id) : null
}

export function placeType(key: PlaceKey): PlaceType {
  return key.slice(0, key.indexOf(':')) as PlaceType
}

export function placeId(key: PlaceKey): number {
  return Number(key.slice(key.indexOf(':') + 1))
}

export function eventIdOf(key: PlaceKey | null | undefined): number | null {
  return key && placeType(key) === 'Event' ? placeId(key) : null
}

/** A piece that is not `ok` is blocked: it counts as unusable and cannot be packed. */
export const CONDITIONS = ['ok', 'defective', 'missing'] as const
export type Condition = (typeof CONDITIONS)[number]
