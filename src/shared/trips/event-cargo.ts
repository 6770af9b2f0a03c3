// An event's trips as a station sees them.
import type { HandoverList } from '../api/handovers'
import type { EventState, TripState } from '../api/replica'
import { hasDeparted } from '../events/status'
import { cargoIn, type StockView } from '../stock-view/stock-view'
import { placeKey } from '../stock/places'
import { addThings, cargoAmong, readThingKey, thingsOf, type Cargo, type Things } from '../stock/things'
import { joinLines } from './handover-list'
import { NO_LOADING, stillHere, takenBy } from './loading'

export const openTripsOf = ({ trips = [] }: EventState): TripState[] =>
  trips.filter((trip) => trip.departed_at === null)

/** What is on the event and on no note. */
export function hereOf(view: StockView, { id, status, loading = NO_LOADING }: EventState): Cargo[] {
  if (hasDeparted(status) && Object.keys(loading.waiting).length === 0) return []
  return stillHere(cargoIn(view, placeKey('Event', id)), loading, hasDeparted(status))
}

/** What a trip has left with, or would if it left now. Null stands for an unplanned one. */
export function loadOfTrip(view: StockView, event: EventState, trip: TripState | null): Things {
  if (trip && trip.departed_at !== null) return trip.taken
  return takenBy(hereOf(view, event), event.loading ?? NO_LOADING, trip?.code ?? null)
}

/** What ought to be on site: what this trip has brought, or all have, and is not back yet. */
export function dueOnSite(view: StockView, event: EventState, trip: TripState | null): Cargo[] {
  const cargo = cargoIn(view, placeKey('Event', event.id))
  if (trip) return cargoAmong(cargo, loadOfTrip(view, event, trip))
  const here = hasDeparted(event.status) ? thingsOf(hereOf(view, event)) : {}
  return cargoAmong(cargo, addThings(thingsOf(cargo), here, -1))
}

/** Things by name, wherever they are now. */
export function listThings(view: StockView, things: Things): Pick<HandoverList, 'lines' | 'cases'> {
  const lines: HandoverList['lines'] = []
  const cases: HandoverList['cases'] = []
  for (const [key, amount] of Object.entries(things)) {
    const thing = readThingKey(key)
    const box = 'box' in thing ? view.places.get(thing.box) : undefined
    const piece = 'pieceId' in thing ? view.pieces.get(thing.pieceId) : undefined
    const article = view.articles.get('articleId' in thing ? thing.articleId : (piece?.article_id ?? 0))
    if (box) cases.push({ name: box.name, code: box.code })
    if (article)
      lines.push({ article_id: article.id, name: article.name, amount, pieces: piece ? [piece.code] : [] })
  }
  return {
    lines: joinLines(lines),
    cases: cases.sort((a, b) => a.code.localeCompare(b.code, 'de', { numeric: true })),
  }
}
