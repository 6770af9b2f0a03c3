import type { Container } from '@shared/api/places'
import type { MappedShelf } from '@shared/api/warehouse-layout'
import { sortBy } from '@shared/iterables'
import { fits, type PlacedShelf } from '@shared/warehouse-map'

/** The shelves that have a spot, in walking order. One whose spot is taken, as after its restoring, has none. */
export function readMap(shelves: Container[]): PlacedShelf[] {
  const placed: PlacedShelf[] = []
  for (const shelf of sortBy(shelves, ({ walk_order }) => [walk_order ?? Number.MAX_SAFE_INTEGER])) {
    const { id, map_x: x, map_y: y, map_width, map_height } = shelf
    const spot = x !== null && y !== null && { id, x, y, width: map_width || 1, height: map_height || 1 }
    if (spot && fits(placed, spot)) placed.push(spot)
  }
  return placed
}

/** What has to be saved for the shelves to stand as in `placed`. */
export function mapChanges(shelves: Container[], placed: PlacedShelf[]): MappedShelf[] {
  return shelves.flatMap((shelf) => {
    const index = placed.findIndex(({ id }) => id === shelf.id)
    const { x = null, y = null, width = null, height = null } = placed[index] ?? {}
    const fields = {
      map_x: x,
      map_y: y,
      map_width: width,
      map_height: height,
      walk_order: index < 0 ? null : index + 1,
    }
    const isSame = Object.entries(fields).every(
      ([name, value]) => shelf[name as keyof typeof fields] === value,
    )
    return isSame ? [] : [{ id: shelf.id, version: shelf.version, ...fields }]
  })
}
