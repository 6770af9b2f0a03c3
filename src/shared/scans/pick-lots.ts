import type { ArticleState, Lot } from '../api/replica'
import { amountOf } from '../care/case-report'
import { sortBy } from '../iterables'
import { chainOf, holderOf, isAway, isCase, isWithin } from '../stock-view/place-tree'
import type { PlaceKey } from '../stock/places'
import type { ItemStep, Situation } from './plan'

/**
 * The uncoded pieces that may be taken, best first: the shelf scanned before; then, in this warehouse before any
 * other, a preferred shelf, the fullest loose stock, and cases last. An event or person gives them up only when named as the source,
 * and so does a case its set contents.
 */
export function takeableLots(
  {
    view,
    from,
    isOnlySource,
    to,
    warehouse,
  }: Pick<Situation, 'view' | 'from' | 'isOnlySource' | 'to' | 'warehouse'>,
  article: ArticleState,
): Lot[] {
  const { places } = view
  const isSourceAway = isAway(holderOf(places, from))
  const lots = article.lots.filter((lot) => {
    if (lot.place === to || lot.condition === 'missing') return false
    return from && (isSourceAway || isOnlySource)
      ? isWithin(places, lot.place, from)
      : !isAway(holderOf(places, lot.place))
  })
  const spare = lots.map((lot) => {
    const set = lot.condition === 'ok' ? (places.get(lot.place)?.set_contents ?? []) : []
    const isNamed = from !== null && (isSourceAway || lot.place === from)
    return isNamed ? lot : { ...lot, amount: lot.amount - amountOf(set, article.id) }
  })
  return sortBy(
    spare.filter((lot) => lot.amount > 0),
    (lot) => [
      lot.condition !== 'ok',
      lot.place !== from,
      holderOf(places, lot.place) !== warehouse,
      chainOf(places, lot.place).some(isCase),
      !article.preferred_shelves.includes(lot.place),
      -lot.amount,
    ],
  )
}

/** A lot, or the part of a missing one that stands for one loss. */
export type Source = Lot & Partial<Pick<ItemStep, 'charged_to' | 'to_condition'>>

/** Takes `amount` from the lots in order; fewer if they run out. */
export function drawFrom(
  articleId: number,
  lots: Source[],
  amount: number,
  targetOf: (lot: Lot) => PlaceKey,
): ItemStep[] {
  const steps: ItemStep[] = []
  let lacking = amount
  for (const lot of lots) {
    if (lacking === 0) break
    const taken = Math.min(lacking, lot.amount)
    lacking -= taken
    steps.push({
      from: lot.place,
      to: targetOf(lot),
      article_id: articleId,
      entity_id: null,
      amount: taken,
      from_condition: lot.condition,
      to_condition: lot.to_condition ?? lot.condition,
      ...(lot.charged_to !== undefined && { charged_to: lot.charged_to }),
    })
  }
  return steps
}

export function hasOnlyCodedPieces(article: ArticleState): boolean {
  return article.has_pieces && article.lots.length === 0
}
