import { isReserving } from '../events/status'
import { sum } from '../iterables'
import { demandSpans, type DatedTally, type Clock, type Span, type Supply } from './demand'

export interface Period {
  from: number
  to: number
}

export interface Availability {
  /** Negative means overbooked. */
  available: number
  /** The demands behind the peak. */
  peak: Span[]
}

function spansAt(spans: Span[], instant: number): Span[] {
  return spans.filter((span) => span.from <= instant && instant < span.to)
}

/** A sweep over the spans' ends; at one instant an end comes before a start, so that back-to-back spans pass. */
function peakOf(spans: Span[], { from, to }: Period): Span[] {
  const steps = spans
    .filter((span) => span.from < to && span.to > from)
    .flatMap((span) => [
      { at: Math.max(span.from, from), change: span.amount },
      { at: Math.min(span.to, Number.MAX_SAFE_INTEGER), change: -span.amount },
    ])
    .sort((a, b) => a.at - b.at || a.change - b.change)
  let level = 0
  let highest = { level: 0, at: from }
  for (const { at, change } of steps) {
    level += change
    if (level > highest.level) highest = { level, at }
  }
  return spansAt(spans, highest.at)
}

/** Usable pieces less the peak of simultaneous demand. What is sold does not come back, so its period has no end. */
export function availabilityOf(supply: Supply, period: Period, clock: Clock): Availability {
  const peak = peakOf(demandSpans(supply, clock), supply.sellable ? { ...period, to: Infinity } : period)
  return { available: supply.usable - sum(peak, (span) => span.amount), peak }
}

export function withoutEvent(supply: Supply, eventId: number | undefined): Supply {
  return { ...supply, tallies: supply.tallies.filter((tally) => tally.event_id !== eventId) }
}

/** Whether going from one state to the other creates or deepens a shortage at any instant. */
export function deepensShortage(before: Supply, after: Supply, clock: Clock): boolean {
  const spansBefore = demandSpans(before, clock)
  const spansAfter = demandSpans(after, clock)
  const lackAt = (usable: number, spans: Span[], instant: number): number =>
    Math.max(0, sum(spansAt(spans, instant), (span) => span.amount) - usable)
  const instants = [...spansAfter.map((span) => span.from), ...spansBefore.map((span) => span.to)]
  return instants.some((at) => lackAt(after.usable, spansAfter, at) > lackAt(before.usable, spansBefore, at))
}

function reservedEarlier(one: DatedTally, other: DatedTally): boolean {
  return (one.reserved_revision - other.reserved_revision || one.event_id - other.event_id) < 0
}

/**
 * How many pieces one event lacks. Those who reserved earlier are served first, and what is on another
 * event is gone whenever that one reserved.
 */
export function shortageOf(supply: Supply, tally: DatedTally, clock: Clock): number {
  if (!isReserving(tally.status)) return 0
  const spans = demandSpans(supply, clock)
  const ahead = spans
    .filter((span) => span.tally !== tally)
    .map((span) => (reservedEarlier(span.tally, tally) ? span : { ...span, amount: span.out }))
  const lacks = spans
    .filter((span) => span.tally === tally && span.to > clock.now)
    .map((own) => {
      const left = supply.usable - sum(peakOf(ahead, own), (span) => span.amount)
      return own.amount - Math.max(own.out, left)
    })
  return Math.max(0, ...lacks)
}
