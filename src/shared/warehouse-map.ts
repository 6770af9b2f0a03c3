import { sortBy } from './iterables'

/** How many cells a map can have in each direction. */
export const MAP_CELLS = 200

export interface Area {
  x: number
  y: number
  width: number
  height: number
}

export interface PlacedShelf extends Area {
  id: number
}

const NEW_SHELF = { width: 5, height: 2 }
const NEW_SHELVES_PER_ROW = 4

function overlap(one: Area, other: Area): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  )
}

export function fits(shelves: PlacedShelf[], shelf: PlacedShelf): boolean {
  const { x, y, width, height } = shelf
  const isInside = Math.min(x, y, width - 1, height - 1) >= 0 && Math.max(x + width, y + height) <= MAP_CELLS
  return isInside && shelves.every((other) => other.id === shelf.id || !overlap(other, shelf))
}

/** The first free spot, in rows with an aisle between them; further right only when those are full. */
export function freeSpot(shelves: PlacedShelf[], id: number): PlacedShelf | undefined {
  const [stepX, stepY] = [NEW_SHELF.width + 1, NEW_SHELF.height + 1]
  for (let left = 1; left < MAP_CELLS; left += stepX * NEW_SHELVES_PER_ROW) {
    for (let y = 1; y < MAP_CELLS; y += stepY) {
      for (let column = 0; column < NEW_SHELVES_PER_ROW; column++) {
        const spot = { id, x: left + column * stepX, y, ...NEW_SHELF }
        if (fits(shelves, spot)) return spot
      }
    }
  }
  return undefined
}

/** Along one row and back along the next. Where most shelves stand upright on the map, the rows do too. */
export function snakeOrder(shelves: PlacedShelf[]): PlacedShelf[] {
  const isUpright = shelves.filter(({ width, height }) => height > width).length > shelves.length / 2
  const [along, across, depth] = isUpright ? (['y', 'x', 'width'] as const) : (['x', 'y', 'height'] as const)
  const rows: PlacedShelf[][] = []
  let rowEnd = -1
  for (const shelf of sortBy(shelves, (it) => [it[across], it[along]])) {
    if (shelf[across] >= rowEnd) {
      rows.push([])
      rowEnd = shelf[across] + shelf[depth]
    }
    rows.at(-1)?.push(shelf)
  }
  return rows.flatMap((row, index) => sortBy(row, (shelf) => [index % 2 ? -shelf[along] : shelf[along]]))
}

export function isSnakeOrder(shelves: PlacedShelf[]): boolean {
  return snakeOrder(shelves).every((shelf, index) => shelf === shelves[index])
}

/**
 * Adds or moves a shelf in a list that is in walking order; unchanged if it does not fit there. The order
 * follows the map until someone has set it by hand.
 */
export function withShelf(shelves: PlacedShelf[], shelf: PlacedShelf): PlacedShelf[] {
  if (!fits(shelves, shelf)) return shelves
  const isNew = shelves.every(({ id }) => id !== shelf.id)
  const next = isNew ? [...shelves, shelf] : shelves.map((other) => (other.id === shelf.id ? shelf : other))
  return isSnakeOrder(shelves) ? snakeOrder(next) : next
}

export function withoutShelf(shelves: PlacedShelf[], id: number): PlacedShelf[] {
  const next = shelves.filter((shelf) => shelf.id !== id)
  return isSnakeOrder(shelves) ? snakeOrder(next) : next
}
