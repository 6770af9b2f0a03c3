import { isReserving, type EventStatus } from '../events/status'
import { outOf, settledOf, type LedgerCounts } from '../stock/moves'

/** An event's tally for one article, with the event's status and window. */
export interface DatedTally extends LedgerCounts {
  event_id: number
  status: EventStatus
  window_start: number
  window_end: number
  booked: number
  /** Blocked pieces on the event. They are not usable in the first place, so they are no demand either. */
  blocked_out: number
  reserved_revision: number
}

export interface Supply {
  /** All pieces, less those held by people and those blocked. */
  usable: number
  sellable: boolean
  tallies: DatedTally[]
}

export interface Clock {
  now: number
  /** For how long from now overdue gear counts as away. */
  overdueMs: number
}

/** A demand during [from, to). */
export interface Span {
  tally: DatedTally
  from: number
  to: number
  amount: number
  /** The part of `amount` that is physically on the event. */
  out: number
}

function spansOfTally(tally: DatedTally, sellable: boolean, { now, overdueMs }: Clock): Span[] {
  const { window_start: start, window_end: end } = tally
  const out = outOf(tally) - tally.blocked_out
  const reserved = isReserving(tally.status) ? tally.booked - settledOf(tally) - tally.blocked_out : 0
  const isOver = now >= end
  const afterWindow = sellable ? (isOver ? out : Math.max(out, reserved)) : isOver ? out : 0
  return [
    { tally, out, amount: out, from: now, to: start },
    { tally, out, amount: Math.max(out, reserved), from: start, to: end },
    { tally, out, amount: afterWindow, from: end, to: sellable ? Infinity : now + overdueMs },
  ].filter((span) => span.amount > 0 && span.from < span.to)
}

export function demandSpans({ tallies, sellable }: Supply, clock: Clock): Span[] {
  const spans: Span[] = []
  for (const tally of tallies) spans.push(...spansOfTally(tally, sellable, clock))
  return spans
}

export function isOverdue(tally: DatedTally, now: number): boolean {
  return now >= tally.window_end && outOf(tally) > 0
}
