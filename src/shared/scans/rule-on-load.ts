// Loading moves no stock. It marks what is packed as aboard a trip.
import type { Loading, TripState } from '../api/replica'
import type { Scan, TripFigures } from '../api/scans'
import { hasDeparted } from '../events/status'
import { sum } from '../iterables'
import { chainOf, holderOf, isAway, isCase } from '../stock-view/place-tree'
import { cargoIn, contentsOf, type StockView } from '../stock-view/stock-view'
import { placeKey, type PlaceKey } from '../stock/places'
import { lotKey, pieceKey, thingsOf, type Cargo, type Things } from '../stock/things'
import { figuresOf, NO_LOADING, stillHere, withMark, type Mark } from '../trips/loading'
import { hasOnlyCodedPieces } from './pick-lots'
import { refusal, type Plan, type Situation, type Subject } from './plan'

interface Dock {
  eventKey: PlaceKey
  trip: TripState
  trips: TripState[]
  loading: Loading
  here: Things
}

const marked = (mark: Mark): Plan => ({ result: 'done', steps: [], mark })

function otherTripWith({ trip, trips, loading }: Dock, key: string): TripState | undefined {
  return trips.find(({ code }) => code !== trip.code && loading.marks[code]?.[key])
}

function loadUncoded({ amount, force }: Situation, dock: Dock, articleId: number): Plan {
  const key = lotKey(articleId, dock.eventKey)
  const markedOn = ({ code }: TripState): number => dock.loading.marks[code]?.[key] ?? 0
  const count = (dock.here[key] ?? 0) - sum(dock.trips, markedOn)
  const mark = { trip: dock.trip.code, things: { [key]: amount } }
  if (count >= amount) return marked(mark)
  const other = otherTripWith(dock, key)
  if (!other || count > 0 || markedOn(other) < amount)
    return refusal('no_stock', { cause: 'fewer_loose', count })
  return force
    ? marked({ ...mark, from_trip: other.code })
    : refusal('elsewhere', { cause: 'other_trip', other_trip: other.name })
}

function loadOne({ view, force }: Situation, dock: Dock, key: string, place: PlaceKey | null): Plan {
  const holder = holderOf(view.places, place)
  if (holder !== dock.eventKey)
    return isAway(holder)
      ? refusal('elsewhere', { cause: 'other_holder', holder })
      : refusal('not_packable', { cause: 'not_packed' })
  if (!dock.here[key]) return refusal('duplicate', { cause: 'already_left' })
  const outerCase = chainOf(view.places, place).findLast((box) => dock.here[box.key])?.key
  if (dock.loading.marks[dock.trip.code]?.[outerCase ?? key]) return refusal('duplicate')
  if (outerCase) return refusal('not_packable', { cause: 'inside_case', holder: outerCase })
  const other = otherTripWith(dock, key)
  if (other && !force) return refusal('elsewhere', { cause: 'other_trip', other_trip: other.name })
  return marked({ trip: dock.trip.code, from_trip: other?.code, things: { [key]: 1 } })
}

function loadSubject(situation: Situation, dock: Dock, subject: Subject): Plan {
  if (subject.kind === 'article')
    return hasOnlyCodedPieces(subject.article)
      ? refusal('needs_piece_code')
      : loadUncoded(situation, dock, subject.article.id)
  if (subject.kind === 'piece') {
    const { id, place, condition } = subject.piece
    const plan = loadOne(situation, dock, pieceKey(id), place)
    return plan.mark && condition !== 'ok' ? refusal('blocked', { cause: 'defective' }) : plan
  }
  const { place } = subject
  if (!isCase(place)) return refusal('not_packable', { cause: 'not_movable' })
  const plan = loadOne(situation, dock, place.key, place.parent)
  const holdsBlocked = plan.mark && contentsOf(situation.view, place.key).some((it) => it.condition !== 'ok')
  return holdsBlocked ? { ...plan, notes: [{ kind: 'holds_blocked' }] } : plan
}

export function tripOfScan(
  view: StockView,
  scan: Pick<Scan, 'event_id' | 'trip_id' | 'trip_code'>,
): TripState | null {
  const trips = view.events.get(scan.event_id ?? 0)?.trips ?? []
  return trips.find(({ id, code }) => (scan.trip_id ? id === scan.trip_id : code === scan.trip_code)) ?? null
}

export function ruleOnLoad(situation: Situation, subject: Subject): Plan {
  const { view, trip } = situation
  const event = view.events.get(situation.eventId ?? 0)
  if (!event || !trip) return refusal('not_packable', { cause: 'no_trip' })
  if (event.status === 'cancelled') return refusal('not_packable', { cause: 'event_status' })
  const eventKey = placeKey('Event', event.id)
  const { loading = NO_LOADING, trips = [] } = event
  const here: Cargo[] = stillHere(view.cargo ?? cargoIn(view, eventKey), loading, hasDeparted(event.status))
  const plan = loadSubject(situation, { eventKey, trip, trips, loading, here: thingsOf(here) }, subject)
  // Whoever settles a late scan may find that the thing is on a note after all.
  if (trip.departed_at !== null)
    return situation.force && plan.cause === 'already_left'
      ? plan
      : refusal('not_packable', { cause: 'trip_departed' })
  const figures: TripFigures = figuresOf(here, plan.mark ? withMark(loading, plan.mark, 1) : loading, trip)
  return { ...plan, trip: figures }
}
