import { isReserving, type EventStatus } from '../events/status'
import { outOf, settledOf, type Tally } from '../stock/moves'

/** What one event has booked and taken of one article. */
export interface Claim extends Tally {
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
  claims: Claim[]
}

export interface Clock {
  now: number
  /** For how long from now overdue gear counts as away. */
  overdueMs: number
}

/** A demand during [from, to). */
export interface Span {
  claim: Claim
  from: number
  to: number
  amount: number
  /** The part of `amount` that is physically on the event. */
  out: number
}

function spansOfClaim(claim: Claim, sellable: boolean, { now, overdueMs }: Clock): Span[] {
  const { window_start: start, window_end: end } = claim
  const out = outOf(claim) - claim.blocked_out
  const reserved = isReserving(claim.status) ? claim.booked - settledOf(claim) - claim.blocked_out : 0
  const isOver = now >= end
  const afterWindow = sellable ? (isOver ? out : Math.max(out, reserved)) : isOver ? out : 0
  return [
    { claim, out, amount: out, from: now, to: start },
    { claim, out, amount: Math.max(out, reserved), from: start, to: end },
    { claim, out, amount: afterWindow, from: end, to: sellable ? Infinity : now + overdueMs },
  ].filter((span) => span.amount > 0 && span.from < span.to)
}

export function demandSpans({ claims, sellable }: Supply, clock: Clock): Span[] {
  const spans: Span[] = []
  for (const claim of claims) spans.push(...spansOfClaim(claim, sellable, clock))
  return spans
}

export function isOverdue(claim: Claim, now: number): boolean {
  return now >= claim.window_end && outOf(claim) > 0
}
