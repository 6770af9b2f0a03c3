import { describe, expect, it } from 'vitest'
import type { ArticleState, PlaceState } from '@shared/api/replica'
import type { PlaceKey } from '@shared/stock/places'
import { shelfOf } from '@renderer/features/desk-screens/shelf-of'
import { Replica } from '@renderer/station/replica'

const HERE = 'Warehouse:1'
const SHELF_HERE = 'Container:1'
const SHELF_THERE = 'Container:2'
const EVENT = 'Event:1'

function place(key: PlaceKey, parent: PlaceKey | null = null): PlaceState {
  return { key, parent, is_shelf: parent !== null, keys: [] } as unknown as PlaceState
}

/** One article, with four pieces in the other warehouse and four on the event. */
function stockPackedFrom(lastShelf: PlaceKey | null): Replica {
  const lots = [
    { place: SHELF_THERE, amount: 4, last_shelf: null },
    { place: EVENT, amount: 4, last_shelf: lastShelf },
  ]
  const stock = new Replica()
  stock.receive({
    places: [
      place(HERE),
      place(SHELF_HERE, HERE),
      place('Warehouse:2'),
      place(SHELF_THERE, 'Warehouse:2'),
      place(EVENT),
    ],
    articles: [{ id: 1, keys: [], preferred_shelves: [], lots } as unknown as ArticleState],
  })
  return stock
}

describe('where the desk lists a line', () => {
  it('sends to another warehouse for pieces that are still wanted', () => {
    expect(shelfOf(stockPackedFrom(SHELF_HERE), 1, HERE, true)?.key).toBe(SHELF_THERE)
    expect(shelfOf(stockPackedFrom(null), 1, HERE, true)?.key).toBe(SHELF_THERE)
  })

  it('keeps a packed line at the shelf that it came from', () => {
    expect(shelfOf(stockPackedFrom(SHELF_HERE), 1, HERE, false)?.key).toBe(SHELF_HERE)
  })

  it('keeps a line that was packed from the floor in this warehouse', () => {
    expect(shelfOf(stockPackedFrom(null), 1, HERE, false)?.key).toBe(HERE)
    // After a transfer, pieces still remember their shelf in the other warehouse.
    expect(shelfOf(stockPackedFrom(SHELF_THERE), 1, HERE, false)?.key).toBe(HERE)
  })
})
