// What has yet to leave for an event, and which trip it is aboard. The server and the stations follow the same rules.
import type { Loading } from '../api/replica'
import type { TripFigures } from '../api/scans'
import { indexBy, sum } from '../iterables'
import {
  addThings,
  cargoAmong,
  isNothing,
  mapThings,
  thingsOf,
  type Cargo,
  type Things,
} from '../stock/things'

export const NO_LOADING: Loading = { marks: {}, waiting: {} }

/** What is on the event and on no note: before its first departure, everything. */
export function stillHere(cargo: Cargo[], { waiting }: Loading, hasDeparted: boolean): Cargo[] {
  return cargoAmong(cargo, hasDeparted ? waiting : thingsOf(cargo))
}

/** The marked things, with all that is inside a marked case. */
export function coveredBy(here: Cargo[], marks: Things = {}): Things {
  const byKey = indexBy(here, (item) => item.key)
  const isInMarkedCase = ({ place }: Cargo): boolean => {
    const box = byKey.get(place)
    return box !== undefined && (box.key in marks || isInMarkedCase(box))
  }
  return thingsOf([
    ...here.filter(isInMarkedCase),
    ...cargoAmong(
      here.filter((it) => !isInMarkedCase(it)),
      marks,
    ),
  ])
}

/** What is still here, and aboard no other trip than this one. */
export function freeFor(here: Cargo[], { marks }: Loading, trip: string | null): Things {
  return Object.entries(marks)
    .filter(([other]) => other !== trip)
    .reduce((rest, [, theirs]) => addThings(rest, coveredBy(here, theirs), -1), thingsOf(here))
}

/** A trip with marks takes only those. One without takes what is on no note and no other trip. */
export function takenBy(here: Cargo[], loading: Loading, trip: string | null): Things {
  const marked = coveredBy(here, loading.marks[trip ?? ''])
  return isNothing(marked) ? freeFor(here, loading, trip) : marked
}

export function afterDeparture(here: Cargo[], loading: Loading, trip: string | null): Loading {
  const { [trip ?? '']: _gone, ...marks } = loading.marks
  return { marks, waiting: addThings(thingsOf(here), takenBy(here, loading, trip), -1) }
}

/** A thing that is put aboard a trip, and off another if it was on one. */
export interface Mark {
  trip: string
  from_trip?: string
  things: Things
}

/** `sign` is -1 for taking it back. */
export function withMark(loading: Loading, { trip, from_trip, things }: Mark, sign: 1 | -1): Loading {
  const [from, to] = sign > 0 ? [from_trip, trip] : [trip, from_trip]
  const { marks } = loading
  // A mark may have ended since it was made, and must not come back on the other trip.
  const moved = from ? mapThings(things, (amount, key) => Math.min(amount, marks[from]?.[key] ?? 0)) : things
  return withMarks(loading, {
    ...marks,
    ...(from && { [from]: addThings(marks[from] ?? {}, moved, -1) }),
    ...(to && { [to]: addThings(marks[to] ?? {}, moved) }),
  })
}

export function withMarks(loading: Loading, marks: Loading['marks']): Loading {
  return { ...loading, marks: Object.fromEntries(Object.entries(marks).filter(([, own]) => !isNothing(own))) }
}

/** What one handles: not what is inside another of them. */
export function outermost(cargo: Cargo[]): Cargo[] {
  const keys = new Set(cargo.map(({ key }) => key))
  return cargo.filter(({ place }) => !keys.has(place))
}

export function countCargo(cargo: Cargo[]): { cases: number; pieces: number; weight: number } {
  return {
    cases: outermost(cargo).filter((item) => item.article_id === null).length,
    pieces: sum(cargo, (item) => (item.article_id === null ? 0 : item.amount)),
    weight: Math.round(sum(cargo, (item) => item.amount * (item.weight ?? 0)) * 10) / 10,
  }
}

/** What is marked as aboard, of all that this trip could take. */
export function figuresOf(
  here: Cargo[],
  loading: Loading,
  { code, name, payload }: Pick<TripFigures, 'code' | 'name' | 'payload'>,
): TripFigures {
  const aboard = countCargo(cargoAmong(here, coveredBy(here, loading.marks[code])))
  const all = countCargo(cargoAmong(here, freeFor(here, loading, code)))
  const is_overloaded = payload !== null && aboard.weight > payload
  return { code, name, payload, ...aboard, of_cases: all.cases, of_pieces: all.pieces, is_overloaded }
}
