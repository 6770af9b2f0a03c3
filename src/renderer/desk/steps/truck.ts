// The truck: the events and people whose gear is being taken back together.
import type { PlaceState } from '@shared/api/replica'
import { HOUR_MS } from '@shared/durations'
import { distinct } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { isAway } from '@shared/stock-view/place-tree'
import { optionalPlaceKey, type PlaceKey } from '@shared/stock/places'
import type { Desk, DeskStep } from '../core/desk'
import type { DeskState, Truck } from '../core/desk-state'
import { nameOf, text } from '../core/wording'

export const TRUCK_LIFETIME_MS = HOUR_MS

/** On an event's own desk, that event is always on it. */
function truckAt({ truck, job }: Pick<DeskState, 'truck' | 'job'>, now: number): Truck {
  const isCurrent = truck && now - truck.lastScanAt < TRUCK_LIFETIME_MS
  const current = isCurrent ? truck : { holders: [], cases: [], ahead: [], origins: {}, lastScanAt: now }
  return { ...current, holders: distinct([optionalPlaceKey('Event', job?.eventId), ...current.holders]) }
}

export const truckOf = (desk: Desk): Truck => truckAt(desk.state, desk.now)

/** Returns how to take the change back. */
export function changeTruck(desk: Desk, change: (truck: Truck) => Partial<Truck>): DeskStep {
  const before = truckOf(desk)
  const after = { ...before, ...change(before), lastScanAt: desk.now }
  desk.set({ truck: after })
  // Later scans may have changed it further, and those stay.
  const without = <Item>(now: Item[], old: Item[], changed: Item[]): Item[] =>
    distinct([
      ...now.filter((item) => old.includes(item) || !changed.includes(item)),
      ...old.filter((item) => !changed.includes(item)),
    ])
  return () =>
    void changeTruck(desk, (truck) => ({
      holders: without(truck.holders, before.holders, after.holders),
      cases: without(truck.cases, before.cases, after.cases),
      ahead: without(truck.ahead, before.ahead, after.ahead),
      origins: after.origins === before.origins ? truck.origins : before.origins,
    }))
}

export function withHolders(truck: Truck, holders: (PlaceKey | null)[]): PlaceKey[] {
  return distinct([...truck.holders, ...holders.filter(isAway)]).slice(-LIMITS.truckHolders)
}

export function joinTruck(desk: Desk, place: PlaceState): void {
  const takeBack = changeTruck(desk, (truck) => ({ holders: withHolders(truck, [place.key]) }))
  desk.tell(
    { tone: 'info', title: text('truck.joined'), subject: nameOf(place), box: place.key },
    { booking: null, takeBack },
  )
}
