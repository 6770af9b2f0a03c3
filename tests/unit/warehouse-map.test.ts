import { expect, test } from 'vitest'
import { freeSpot, snakeOrder, withShelf, type PlacedShelf } from '../../src/shared/warehouse-map'

const shelf = (id: number, x: number, y: number): PlacedShelf => ({ id, x, y, width: 4, height: 2 })
const idsOf = (shelves: PlacedShelf[]) => shelves.map(({ id }) => id)
const TWO_ROWS = [shelf(1, 0, 0), shelf(2, 5, 1), shelf(3, 0, 5), shelf(4, 5, 5)]

test('the walk goes along one row and back along the next, also on a map that is turned', () => {
  expect(idsOf(snakeOrder(TWO_ROWS))).toEqual([1, 2, 4, 3])
  const turned = TWO_ROWS.map(({ id, x, y, width, height }) => ({
    id,
    x: y,
    y: x,
    width: height,
    height: width,
  }))
  expect(idsOf(snakeOrder(turned))).toEqual([1, 2, 4, 3])
})

test('the order follows a moved shelf unless it was set by hand', () => {
  expect(idsOf(withShelf(snakeOrder(TWO_ROWS), shelf(1, 10, 0)))).toEqual([2, 1, 4, 3])
  expect(idsOf(withShelf(TWO_ROWS, shelf(1, 10, 0)))).toEqual([1, 2, 3, 4])
})

test('a shelf cannot stand on another or off the map', () => {
  for (const spot of [shelf(1, 2, 0), shelf(1, -1, 0), shelf(1, 198, 0), { ...shelf(1, 0, 0), width: 0 }])
    expect(withShelf(TWO_ROWS, spot)).toBe(TWO_ROWS)
  expect(withShelf(TWO_ROWS, freeSpot(TWO_ROWS, 5)!)).toHaveLength(5)
})
