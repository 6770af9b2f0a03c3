import type { EventState, TripState } from '@shared/api/replica'
import { hasDeparted } from '@shared/events/status'
import { hereOf, loadOfTrip } from '@shared/trips/event-cargo'
import { afterDeparture, NO_LOADING, withMark, type Mark } from '@shared/trips/loading'
import type { Replica } from './replica'

export type TripEffect = { eventId: number } & (
  | { kind: 'mark'; mark: Mark; sign: 1 | -1 }
  | { kind: 'trip'; trip: Partial<TripState> }
  /** `tripCode` is null for an unplanned trip. */
  | { kind: 'departure'; tripCode: string | null }
  | { kind: 'signature'; tripCode: string | null; name: string }
)

/** The server gives an unplanned trip its code. */
const NEW_TRIP: TripState = {
  ...{ id: null, code: '', name: '', kind: 'delivery', notes: '', taken: {} },
  ...{ vehicle: null, payload: null, driver: null, planned_at: null },
  ...{ departed_at: null, document: null, signed_by: null },
}

function departed(replica: Replica, event: EventState, code: string | null, at: number): EventState {
  const { trips = [], loading = NO_LOADING, status } = event
  const trip = trips.find((candidate) => candidate.code === code) ?? null
  if (trip?.departed_at) return event
  const gone = { ...(trip ?? NEW_TRIP), departed_at: at, taken: loadOfTrip(replica, event, trip) }
  return {
    ...event,
    status: hasDeparted(status) ? status : 'shipping',
    trips: trip ? trips.map((other) => (other === trip ? gone : other)) : [...trips, gone],
    loading: afterDeparture(hereOf(replica, event), loading, code),
  }
}

function signed(
  replica: Replica,
  before: EventState,
  code: string | null,
  name: string,
  at: number,
): EventState {
  const event = departed(replica, before, code, at)
  const { trips = [] } = event
  const trip = code === null ? trips.at(-1) : trips.find((it) => it.code === code && (code || !it.signed_by))
  return { ...event, trips: trips.map((other) => (other === trip ? { ...other, signed_by: name } : other)) }
}

function changed(replica: Replica, event: EventState, effect: TripEffect, at: number): EventState {
  const { trips = [], loading = NO_LOADING } = event
  switch (effect.kind) {
    case 'mark':
      return { ...event, loading: withMark(loading, effect.mark, effect.sign) }
    case 'trip':
      return trips.some(({ code }) => code === effect.trip.code)
        ? event
        : { ...event, trips: [...trips, { ...NEW_TRIP, ...effect.trip }] }
    case 'departure':
      return departed(replica, event, effect.tripCode, at)
    case 'signature':
      return signed(replica, event, effect.tripCode, effect.name, at)
  }
}

/** Returns the effect that takes it back, if there is one. */
export function applyTripEffect(replica: Replica, effect: TripEffect, at: number): TripEffect | null {
  const event = replica.events.get(effect.eventId)
  if (event) replica.events.set(event.id, changed(replica, event, effect, at))
  return effect.kind === 'mark' ? { ...effect, sign: -1 } : null
}
