// What a move of stock does to an event's marks, and to what waits there for a further trip.
import type { EventState, Loading } from '../api/replica'
import type { MoveReason } from '../stock/moves'
import { addThings, mapThings, type Things } from '../stock/things'
import { withMarks } from './loading'

/** Gear that leaves an event, or its place on the event. */
export interface Outflow {
  /** A case that leaves the event is named with all that is in it. */
  things: Things
  /** What stays of a lot. */
  left: Things
}

/** No more is marked than can still leave. The trip that was marked last gives way first. */
function trimMarks(loading: Loading, keys: Things, room: Things): Loading {
  const free = { ...room }
  const trimmed = Object.entries(loading.marks).map(([trip, marks]): [string, Things] => [
    trip,
    mapThings(marks, (amount, key) => {
      if (!(key in keys)) return amount
      const kept = Math.min(amount, free[key] ?? 0)
      free[key] = (free[key] ?? 0) - kept
      return kept
    }),
  ])
  return withMarks(loading, Object.fromEntries(trimmed))
}

/** Of a lot, unpacking takes the pieces that wait, and a return those that had left. */
export function afterLeaving(
  loading: Loading,
  { things, left }: Outflow,
  { hasDeparted, isUnpacked }: { hasDeparted: boolean; isUnpacked: boolean },
): Loading {
  const waiting = mapThings(loading.waiting, (amount, key) =>
    key in things ? Math.min(amount - (isUnpacked ? (things[key] ?? 0) : 0), left[key] ?? 0) : amount,
  )
  return trimMarks({ ...loading, waiting }, things, hasDeparted ? waiting : left)
}

/** One thing goes into a case on the event, or out of one. `to` is its key there, which only a lot changes. */
export function afterRepacking(
  loading: Loading,
  outflow: Outflow,
  to: string,
  hasDeparted: boolean,
): Loading {
  const [[key, amount] = ['', 0]] = Object.entries(outflow.things)
  const after = afterLeaving(loading, outflow, { hasDeparted, isUnpacked: true })
  return {
    ...after,
    waiting: addThings(after.waiting, { [to]: Math.min(amount, loading.waiting[key] ?? 0) }),
  }
}

/** Gear is packed onto an event that has left. */
export function afterLatePacking(loading: Loading, things: Things): Loading {
  return { ...loading, waiting: addThings(loading.waiting, things) }
}

/**
 * Whether gear that waits is unpacked by being taken off. Crews forget to scan what they load, so a return, or
 * anything once the event has begun, counts as having been there.
 */
export function mayUnpackWaiting(
  { status, start_at }: Pick<EventState, 'status' | 'start_at'>,
  reason: MoveReason,
  at: number,
): boolean {
  return status === 'shipping' && at < start_at && (reason === 'move' || reason === 'pack')
}

export function isAllWaiting({ waiting }: Loading, things: Things): boolean {
  return Object.entries(things).every(([key, amount]) => amount <= (waiting[key] ?? 0))
}

/** What waited before a move, and does so again if that is undone. */
export function noLongerWaiting(before: Loading, after: Loading): Things {
  return addThings(before.waiting, after.waiting, -1)
}
