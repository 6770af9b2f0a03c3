import type { PlaceState } from '@shared/api/replica'
import { sortBy } from '@shared/iterables'
import { holderOf, isAway, nearestShelf } from '@shared/stock-view/place-tree'
import type { PlaceKey } from '@shared/stock/places'
import type { Replica } from '@renderer/station/replica'

/** Where to look for an article: in this warehouse if it is there, on a preferred shelf, else where most of it is. */
export function shelfOf(
  stock: Replica,
  articleId: number,
  warehouse: PlaceKey | null,
  isWanted: boolean,
): PlaceState | undefined {
  const { places } = stock
  const article = stock.articles.get(articleId)
  const present = new Map<PlaceKey, number>()
  const pieces = stock.piecesOf(articleId).map((piece) => ({ ...piece, amount: 1 }))
  for (const { place, last_shelf, amount } of [...(article?.lots ?? []), ...pieces]) {
    const holder = holderOf(places, place)
    // What is out still tells where the article belongs, should none be left.
    const shelf = isAway(holder) ? last_shelf : (nearestShelf(places, place) ?? holder)
    if (shelf) present.set(shelf, (present.get(shelf) ?? 0) + (isAway(holder) ? 0 : amount))
  }
  // What was packed from the warehouse's floor has no last shelf that would say so.
  if (!isWanted && warehouse && present.size > 0 && !present.has(warehouse)) present.set(warehouse, 0)
  const [best] = sortBy(present, ([shelf, amount]) => [
    // Only a line that still wants pieces sends anyone to another warehouse.
    isWanted && amount === 0,
    holderOf(places, shelf) !== warehouse,
    amount === 0,
    !article?.preferred_shelves.includes(shelf),
    -amount,
  ])
  const key = best?.[0] ?? article?.preferred_shelves[0]
  return key && places.get(key)
}
