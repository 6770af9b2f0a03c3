// Who owes uncoded pieces of an article: because they have them, or because they lost them.
import type { ArticleState, Lot } from '../api/replica'
import type { Clock } from '../availability/demand'
import { hasDeparted } from '../events/status'
import { groupBy, sortBy, sum } from '../iterables'
import { chainOf, holderOf, isAway, isWithin } from '../stock-view/place-tree'
import type { StockView } from '../stock-view/stock-view'
import { eventIdOf, placeKey, type PlaceKey } from '../stock/places'
import type { Source } from './pick-lots'

export const amountIn = (lots: Lot[]): number => sum(lots, (lot) => lot.amount)

/** Events that have left come first, the earliest due of them first; then people; events still here; transfers. */
export function lotsOut(view: StockView, clock: Clock, article: ArticleState): Lot[] {
  const eventAt = ({ place }: Lot): ReturnType<StockView['events']['get']> =>
    view.events.get(eventIdOf(holderOf(view.places, place)) ?? 0)
  // A station that has closed an event without the server still sees there what was sold.
  const lots = article.lots.filter(
    (lot) => isAway(holderOf(view.places, lot.place)) && eventAt(lot)?.status !== 'closed',
  )
  return sortBy(lots, (lot) => {
    const event = eventAt(lot)
    const isStillHere = event !== undefined && !hasDeparted(event.status) && clock.now < event.start_at
    const depth = chainOf(view.places, lot.place).length
    return [
      Boolean(event?.to_warehouse_id),
      isStillHere,
      !event,
      event?.window_end ?? 0,
      event?.id ?? 0,
      depth,
      lot.condition !== 'ok',
    ]
  })
}

/** The missing pieces, cut up by loss, the oldest first. */
export function lotsLost({ lots, losses = [] }: ArticleState): Source[] {
  const open = [...losses, { event_id: null, amount: Infinity, was_defective: false }].map((loss) => ({
    ...loss,
  }))
  const missing = lots.filter((lot) => lot.condition === 'missing').map((lot) => ({ ...lot }))
  return open.flatMap((loss) =>
    missing.flatMap((lot): Source[] => {
      const amount = Math.min(loss.amount, lot.amount)
      loss.amount -= amount
      lot.amount -= amount
      const to_condition = loss.was_defective ? 'defective' : 'ok'
      return amount > 0 ? [{ ...lot, amount, charged_to: loss.event_id, to_condition }] : []
    }),
  )
}

/** The event that lost them, or else the warehouse in which they are missed. */
function loserOf(view: StockView, { charged_to, place }: Source): PlaceKey {
  return charged_to ? placeKey('Event', charged_to) : (holderOf(view.places, place) ?? place)
}

/** What these owe, in their order: loose pieces, then those in cases, then those that they lost. */
export function lotsOwedBy(
  view: StockView,
  clock: Clock,
  article: ArticleState,
  owners: PlaceKey[],
): Source[] {
  const rankOut = ({ place }: Lot): number => owners.findIndex((owner) => isWithin(view.places, place, owner))
  const rankLost = (lot: Source): number => owners.indexOf(loserOf(view, lot))
  const out = lotsOut(view, clock, article).filter((lot) => rankOut(lot) >= 0)
  const lost = lotsLost(article).filter((lot) => rankLost(lot) >= 0)
  return [
    ...sortBy(out, (lot) => [chainOf(view.places, lot.place).length > 1, rankOut(lot)]),
    ...sortBy(lost, (lot) => [rankLost(lot)]),
  ]
}

export interface Debt {
  /** An event or a person; a warehouse for what went missing on no event. */
  holder: PlaceKey
  out: number
  lost: number
}

/** The likeliest to bring some back comes first. */
export function debtsOf(view: StockView, clock: Clock, article: ArticleState): Debt[] {
  const out = groupBy(lotsOut(view, clock, article), ({ place }) => holderOf(view.places, place) ?? place)
  const lost = groupBy(lotsLost(article).reverse(), (lot) => loserOf(view, lot))
  return [...new Set([...out.keys(), ...lost.keys()])].map((holder) => ({
    holder,
    out: amountIn(out.get(holder) ?? []),
    lost: amountIn(lost.get(holder) ?? []),
  }))
}

/** Nobody needs to be asked if one event alone owes the article, and that event is over. */
export function soleDebtor(view: StockView, clock: Clock, debts: Debt[]): Debt | undefined {
  const [debt, other] = debts
  if (!debt || other) return undefined
  const event = view.events.get(eventIdOf(debt.holder) ?? 0)
  return debt.out === 0 || (event && event.end_at <= clock.now) ? debt : undefined
}
