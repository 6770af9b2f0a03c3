import type { ArticleState, PieceState, PlaceState } from '../api/replica'
import { conditionInHand } from '../care/conditions'
import { sortBy } from '../iterables'
import { holderOf, isAway, isCase, nestingProblem } from '../stock-view/place-tree'
import { eventIdOf, optionalPlaceKey, placeKey, placeType, type PlaceKey } from '../stock/places'
import { amountIn, debtsOf, lotsLost, lotsOut, lotsOwedBy, soleDebtor } from './debts'
import { drawFrom, hasOnlyCodedPieces, type Source } from './pick-lots'
import { pieceStep, refusal, type Plan, type Situation, type Subject } from './plan'
import { leftIn } from './rule-on-condition'

/** At a station that names no warehouse, what comes off a transfer has arrived, unless that was called off. */
function arrivalOf({ view }: Situation, from: PlaceKey | null): PlaceKey | null {
  const event = view.events.get(eventIdOf(holderOf(view.places, from)) ?? 0)
  if (!event?.to_warehouse_id) return null
  const isCalledOff = event.status === 'cancelled' || event.status === 'draft'
  return optionalPlaceKey('Warehouse', isCalledOff ? event.warehouse_id : event.to_warehouse_id)
}

/** Its default container, else its last shelf, else a preferred shelf, else the warehouse: whichever is here. */
function homeOf(
  situation: Situation,
  from: PlaceKey | null,
  lastShelf: PlaceKey | null,
  article?: ArticleState,
): PlaceKey | null {
  const { places } = situation.view
  const warehouse = situation.warehouse ?? arrivalOf(situation, from)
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
  const to = situation.to ?? homeOf(situation, piece.place, piece.last_shelf, article)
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
  const to = situation.to ?? homeOf(situation, place.key, place.last_shelf)
  const cause = to ? nestingProblem(places, place.key, to) : 'no_target'
  if (cause || !to) return refusal('not_packable', { cause })
  return { result: 'done', steps: [{ container: place.key, from: place.parent, to }], holder }
}

/**
 * What an unchecked case has too many is first of all its own event's. Where that shared a truck, what it still
 * has out may be another's loss, so its other unchecked cases come before: their check puts that right.
 */
function lotsForCase(
  { view, clock, to }: Situation,
  article: ArticleState,
  holders: PlaceKey[],
): Source[] | null {
  const isOwn = (key: PlaceKey | null): boolean => {
    const box = key && view.places.get(key)
    const event = box?.unchecked && optionalPlaceKey('Event', box.last_event_id)
    return event === holders[0] && !isAway(holderOf(view.places, key))
  }
  if (holders.length === 0 || !isOwn(to)) return null
  const inOthers = article.lots.filter(
    ({ place, condition }) => place !== to && condition === 'ok' && isOwn(place),
  )
  const [own = [], ...mates] = holders.map((holder) =>
    sortBy(lotsOwedBy(view, clock, article, [holder]), (lot) => [lot.condition !== 'missing']),
  )
  return mates.length > 0 ? [...inOthers, ...own, ...mates.flat()] : [...own, ...inOthers]
}

function credit(situation: Situation, article: ArticleState, lots: Source[], guessed: boolean): Plan {
  // The verdict names one place, so all of them go there.
  const to = situation.to ?? homeOf(situation, lots[0]?.place ?? null, lots[0]?.last_shelf ?? null, article)
  if (!to) return refusal('not_packable', { cause: 'no_target' })
  const steps = drawFrom(article.id, lots, situation.amount, () => to)
  const holder = holderOf(situation.view.places, steps[0]?.from ?? null)
  return { result: 'done', steps, holder: isAway(holder) ? holder : null, guessed }
}

const tooFew = (count: number): Plan =>
  count === 0 ? refusal('not_out') : refusal('no_stock', { cause: 'fewer_out', count })

function returnUncoded(situation: Situation, article: ArticleState): Plan {
  const { view, clock, amount, eventId, force, from, holders } = situation
  if (hasOnlyCodedPieces(article)) return refusal('needs_piece_code')
  const named = from ? [from] : (holders ?? (eventId ? [placeKey('Event', eventId)] : []))
  const own =
    (holders && !from && lotsForCase(situation, article, holders)) || lotsOwedBy(view, clock, article, named)
  if (amountIn(own) >= amount) return credit(situation, article, own, false)
  if (holders || situation.isOnlySource) return tooFew(amountIn(own))

  // Nobody has said whose they are: the earliest due is credited, and while nobody has any, the oldest loss.
  const out = lotsOut(view, clock, article)
  const lots = out.length > 0 ? out : lotsLost(article)
  if (amountIn(lots) < amount) return tooFew(amountIn(lots))
  const others = lots.filter((lot) => !own.includes(lot))
  if (out.length > 0 && named.length > 0 && !force)
    return refusal('elsewhere', { holder: holderOf(view.places, others[0]?.place ?? null) })
  const isSure = soleDebtor(view, clock, debtsOf(view, clock, article)) !== undefined
  return credit(situation, article, [...lots.filter((lot) => own.includes(lot)), ...others], !isSure)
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
  const isUnfit = isDefective || (subject.kind === 'piece' && conditionInHand(subject.piece) !== 'ok')
  const article = isUnfit ? { ...subject.article, default_containers: [] } : subject.article
  const plan =
    subject.kind === 'piece'
      ? returnPiece(situation, subject.piece, article)
      : returnUncoded(situation, article)
  return isDefective ? leftIn('defective', plan) : plan
}
