import type { HandoverList } from '@shared/api/handovers'
import type { EventState, TripState } from '@shared/api/replica'
import { hasDeparted } from '@shared/events/status'
import { contentsOf } from '@shared/stock-view/stock-view'
import { placeKey } from '@shared/stock/places'
import { itemKey } from '@shared/stock/things'
import { listThings, loadOfTrip } from '@shared/trips/event-cargo'
import { returnLines } from '@shared/trips/handover-list'
import { canDepart } from '@renderer/desk/trips/depart'
import type { Replica } from '@renderer/station/replica'

export interface Handover {
  kind: 'delivery' | 'return'
  /** Null for a return, and for a collection that nobody planned. */
  trip: TripState | null
  shown: HandoverList
  /** Signing books the departure. */
  departs: boolean
  hasBlocked: boolean
}

/** What there is to sign for, if anything. `what` is a trip's code, or `return`. */
export function handoverOf(
  stock: Replica,
  event: EventState,
  what: string | null,
  terms: string,
): Handover | null {
  const blank = { title: event.name, number: null, lines: [], cases: [], lacking: [], damage: [], terms }
  if (what === 'return') {
    const tallies = event.lines.map((tally) => ({
      ...tally,
      name: stock.articles.get(tally.article_id)?.name ?? '',
    }))
    const shown = { ...blank, ...returnLines(tallies), damage: event.damage ?? [] }
    return hasDeparted(event.status)
      ? { kind: 'return', trip: null, shown, departs: false, hasBlocked: false }
      : null
  }
  const trip = event.trips?.find(({ code, signed_by }) => (what ? code === what : !signed_by)) ?? null
  const departs = !trip?.departed_at
  if ((what && !trip) || (departs && !canDepart(event))) return null
  const load = loadOfTrip(stock, event, trip)
  const title = [event.name, trip?.name].filter(Boolean).join(' · ')
  const hasBlocked = contentsOf(stock, placeKey('Event', event.id)).some(
    (content) => content.condition !== 'ok' && itemKey(content, content.place) in load,
  )
  const shown = { ...blank, ...listThings(stock, load), title, number: trip?.document?.number ?? null }
  return { kind: 'delivery', trip, shown, departs, hasBlocked }
}
