import { hasDeparted, isReserving, type EventStatus } from '../events/status'
import { outOf, settledOf, type LedgerCounts } from '../stock/moves'
import type { HireCounts } from '../subhires/status'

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
  warehouse_id?: number | null
  /** Set for a transfer. */
  to_warehouse_id?: number | null
}

/** One line of a sub-hire that is not closed. */
export interface Hire extends HireCounts {
  subhire_id: number
  warehouse_id: number
  start_at: number
  end_at: number
  /** When its first piece came. */
  received_at: number | null
}

export interface Supply {
  /** All pieces, less those held by people, those blocked and those owed to suppliers. */
  usable: number
  sellable: boolean
  tallies: DatedTally[]
  hires?: Hire[]
  /** Only in one warehouse's supply: the transfers that are bound for it. */
  incoming?: DatedTally[]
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

/** How many an event wants during its window. A transfer that has left, or should have, takes no more. */
export function wantedBy(tally: DatedTally, now: number): number {
  const isShut = tally.to_warehouse_id && (hasDeparted(tally.status) || now >= tally.window_end)
  const reserved = isReserving(tally.status) && !isShut ? tally.booked - settledOf(tally) : 0
  return Math.max(outOf(tally), reserved) - tally.blocked_out
}

function spansOfTally(tally: DatedTally, isForGood: boolean, { now, overdueMs }: Clock): Span[] {
  const { window_start: start, window_end: end } = tally
  const out = outOf(tally) - tally.blocked_out
  const wanted = wantedBy(tally, now)
  const afterWindow = now >= end ? out : isForGood ? wanted : 0

  return [
    { tally, out, amount: out, from: now, to: start },
    { tally, out, amount: wanted, from: start, to: end },
    { tally, out, amount: afterWindow, from: end, to: isForGood ? Infinity : now + overdueMs },
  ].filter((span) => span.amount > 0 && span.from < span.to)
}

/** What is sold leaves the firm for good, and what is transferred leaves its warehouse for good. */
export function demandSpans({ tallies, sellable, incoming }: Supply, clock: Clock): Span[] {
  const spans: Span[] = []
  for (const tally of tallies)
    spans.push(...spansOfTally(tally, tally.to_warehouse_id ? incoming !== undefined : sellable, clock))
  return spans
}

export function isOverdue(tally: DatedTally, now: number): boolean {
  return now >= tally.window_end && outOf(tally) > 0
}
