import type { PlaceRef } from '../api/fields'
import type { PlaceState } from '../api/replica'
import { LIMITS } from '../limits'
import { placeId, placeType, type PlaceKey } from '../stock/places'

/** Places together with all their ancestors. */
export type PlaceTree = ReadonlyMap<PlaceKey, PlaceState>

/** From the place itself up to its holder. */
export function chainOf(tree: PlaceTree, key: PlaceKey | null): PlaceState[] {
  const chain: PlaceState[] = []
  // A station's replica is updated record by record, and must not hang if it passes through a loop.
  for (let place = key && tree.get(key); place && !chain.includes(place);) {
    chain.push(place)
    place = place.parent && tree.get(place.parent)
  }
  return chain
}

export function holderOf(tree: PlaceTree, key: PlaceKey | null): PlaceKey | null {
  return chainOf(tree, key).at(-1)?.key ?? null
}

/** Whether `key` is `outer` or lies inside it at any depth. */
export function isWithin(tree: PlaceTree, key: PlaceKey | null, outer: PlaceKey): boolean {
  return chainOf(tree, key).some((place) => place.key === outer)
}

export function nearestShelf(tree: PlaceTree, key: PlaceKey | null): PlaceKey | null {
  return chainOf(tree, key).find((place) => place.is_shelf)?.key ?? null
}

export function isCase(place: PlaceState | undefined): boolean {
  return place !== undefined && placeType(place.key) === 'Container' && !place.is_shelf
}

/** Whether an event or a person has it, rather than a warehouse. */
export function isAway(holder: PlaceKey | null): holder is PlaceKey {
  return holder !== null && placeType(holder) !== 'Warehouse'
}

/** The place and those inside it. An archived container keeps its parent, but is no longer there. */
export function subtreeOf(tree: PlaceTree, key: PlaceKey): PlaceState[] {
  return [...tree.values()].filter(
    (place) => place.key === key || (place.parent && !place.archived && isWithin(tree, place.parent, key)),
  )
}

export type NestingProblem = 'loop' | 'too_deep' | 'shelf_is_fixed' | 'not_to_events' | 'not_to_users'

/** Why a container, with everything in it, cannot go to `to`. The tree must hold its descendants. */
export function nestingProblem(tree: PlaceTree, container: PlaceKey, to: PlaceKey): NestingProblem | null {
  if (isWithin(tree, to, container)) return 'loop'
  const target = chainOf(tree, to)
  const holderType = placeType(holderOf(tree, to) ?? to)
  const subtree = subtreeOf(tree, container)
  if (tree.get(container)?.is_shelf && (holderType !== 'Warehouse' || target.some(isCase)))
    return 'shelf_is_fixed'
  if (holderType === 'Event' && subtree.some((place) => !place.packable_to_events)) return 'not_to_events'
  if (holderType === 'User' && subtree.some((place) => !place.packable_to_users)) return 'not_to_users'
  const ownDepth = chainOf(tree, container).length
  const height = Math.max(...subtree.map((place) => chainOf(tree, place.key).length - ownDepth))
  // A shelf is not a case, so the cases on it have the full depth to themselves.
  const isShelf = tree.get(container)?.is_shelf
  const levelsAbove = target.filter((place) => (isShelf ? place.parent : isCase(place))).length
  return levelsAbove + 1 + height > LIMITS.caseDepth ? 'too_deep' : null
}

export function placeRefOf({ key, name, code, is_shelf, icon }: PlaceState): PlaceRef {
  return { type: placeType(key), id: placeId(key), name, code, is_shelf, icon }
}

export function optionalPlaceRef(tree: PlaceTree, key: PlaceKey | null | undefined): PlaceRef | null {
  const place = key && tree.get(key)
  return place ? placeRefOf(place) : null
}
