import type { ArticleState, Lot, PieceState, PlaceState } from '../api/replica'
import { hasDeparted } from '../events/status'
import { sortBy, sum } from '../iterables'
import { chainOf, holderOf, isAway, isCase, isWithin, nestingProblem } from '../stock-view/place-tree'
import { eventIdOf, placeKey, placeType, type PlaceKey } from '../stock/places'
import { drawFrom, hasOnlyCodedPieces } from './pick-lots'
import { pieceStep, refusal, type Plan, type Situation, type Subject } from './plan'
import { leftIn } from './rule-on-condition'

/** Its default container, else its last shelf, else a preferred shelf, else the warehouse: whichever is here. */
function homeOf(
  { view: { places }, warehouse }: Pick<Situation, 'view' | 'warehouse'>,
  lastShelf: PlaceKey | null,
  article?: ArticleState,
): PlaceKey | null {
  const candidates = [
    ...(article?.default_containers ?? []),
    lastShelf,
    ...(article?.preferred_shelves ?? []),
  ]
  const home = candidates.find((key) => {
    const holder = holderOf(places, key)
    return key && holder && !places.get(key)?.archived && (warehouse ? holder === warehouse : !isAway(holder))
  })
  if (home || warehouse) return home ?? warehouse
  const warehouses = [...places.values()].filter(
    (place) => placeType(place.key) === 'Warehouse' && !place.archived,
  )
  return warehouses[0]?.key ?? null
}

function returnPiece(situation: Situation, piece: PieceState, article: ArticleState): Plan {
  if (!piece.place) return refusal('no_stock', { cause: 'left_the_firm' })
  const holder = holderOf(situation.view.places, piece.place)
  if (!isAway(holder) && piece.condition !== 'missing') return refusal('not_out')
  const to = situation.to ?? homeOf(situation, piece.last_shelf, article)
  if (!to) return refusal('not_packable', { cause: 'no_target' })
  return {
    result: 'done',
    steps: [pieceStep(piece, piece.place, to)],
    holder: isAway(holder) ? holder : null,
  }
}

function returnCase(situation: Situation, place: PlaceState): Plan {
  const { places } = situation.view
  if (!isCase(place) || !place.parent) return refusal('not_packable', { cause: 'not_movable' })
  const holder = holderOf(places, place.key)
  if (!isAway(holder)) return refusal('not_out')
  const to = situation.to ?? homeOf(situation, place.last_shelf)
  const cause = to ? nestingProblem(places, place.key, to) : 'no_target'
  if (cause || !to) return refusal('not_packable', { cause })
  return { result: 'done', steps: [{ container: place.key, from: place.parent, to }], holder }
}

/** Events that have left come first, the earliest due of them first; then people; then events still here. */
function lotsOwed({ view, clock }: Situation, article: ArticleState): Lot[] {
  const lots = article.lots.filter((lot) => isAway(holderOf(view.places, lot.place)))
  return sortBy(lots, (lot) => {
    const event = view.events.get(eventIdOf(holderOf(view.places, lot.place)) ?? 0)
    const isStillHere = event !== undefined && !hasDeparted(event.status) && clock.now < event.start_at
    const depth = chainOf(view.places, lot.place).length
    return [isStillHere, !event, event?.window_end ?? 0, event?.id ?? 0, depth, lot.condition !== 'ok']
  })
}

/** While nobody has any, those that turn up are the missing ones. */
function findUncoded(situation: Situation, article: ArticleState): Plan {
  const missing = article.lots.filter((lot) => lot.condition === 'missing')
  const count = sum(missing, (lot) => lot.amount)
  if (count === 0) return refusal('not_out')
  if (count < situation.amount) return refusal('no_stock', { cause: 'fewer_out', count })
  const targetOf = (lot: Lot): PlaceKey =>
    situation.to ?? homeOf(situation, lot.last_shelf, article) ?? lot.place
  return leftIn('ok', { result: 'done', steps: drawFrom(article.id, missing, situation.amount, targetOf) })
}

function returnUncoded(situation: Situation, article: ArticleState): Plan {
  const { view, amount, eventId, force } = situation
  if (hasOnlyCodedPieces(article)) return refusal('needs_piece_code')
  const owed = lotsOwed(situation, article)
  const chosen = situation.from ?? (eventId ? placeKey('Event', eventId) : null)
  const own = chosen ? owed.filter((lot) => isWithin(view.places, lot.place, chosen)) : owed
  const others = owed.filter((lot) => !own.includes(lot))
  const count = sum(owed, (lot) => lot.amount)
  if (count === 0) return findUncoded(situation, article)
  if (count < amount) return refusal('no_stock', { cause: 'fewer_out', count })
  if (sum(own, (lot) => lot.amount) < amount && !force) {
    return refusal('elsewhere', { holder: holderOf(view.places, others[0]?.place ?? null) })
  }

  const fallback = situation.to ?? homeOf(situation, null, article)
  if (!fallback) return refusal('not_packable', { cause: 'no_target' })
  const targetOf = (lot: Lot): PlaceKey =>
    situation.to ?? homeOf(situation, lot.last_shelf, article) ?? fallback
  const steps = drawFrom(article.id, [...own, ...others], amount, targetOf)
  return { result: 'done', steps, holder: holderOf(view.places, steps[0]?.from ?? null) }
}

export function ruleOnReturn(situation: Situation, subject: Subject): Plan {
  const { view, to } = situation
  if (to && (!view.places.has(to) || view.places.get(to)?.archived))
    return refusal('not_packable', { cause: 'no_target' })
  if (isAway(holderOf(view.places, to))) return refusal('not_packable', { cause: 'target_is_away' })
  const { isDefective } = situation
  if (subject.kind === 'place')
    return isDefective ? refusal('needs_piece_code') : returnCase(situation, subject.place)
  // In its default case, a defective piece would block everything else in there.
  const article = isDefective ? { ...subject.article, default_containers: [] } : subject.article
  const plan =
    subject.kind === 'piece'
      ? returnPiece(situation, subject.piece, article)
      : returnUncoded(situation, article)
  return isDefective ? leftIn('defective', plan) : plan
}
