import { isReserving } from '../events/status'
import { groupBy, sum } from '../iterables'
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
  const steps: { at: number; change: number }[] = []
  for (const span of spans) {
    if (span.from >= to || span.to <= from) continue
    steps.push({ at: Math.max(span.from, from), change: span.amount })
    steps.push({ at: Math.min(span.to, Number.MAX_SAFE_INTEGER), change: -span.amount })
  }
  steps.sort((a, b) => a.at - b.at || a.change - b.change)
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
  const stepsOf = (
    supply: Supply,
    side: 'before' | 'after',
  ): { at: number; side: typeof side; change: number }[] =>
    demandSpans(supply, clock).flatMap(({ from, to, amount }) => [
      { at: from, side, change: amount },
      { at: Math.min(to, Number.MAX_SAFE_INTEGER), side, change: -amount },
    ])
  const steps = [...stepsOf(before, 'before'), ...stepsOf(after, 'after')].sort((a, b) => a.at - b.at)
  const lack = { before: -before.usable, after: -after.usable }
  return steps.some(({ at, side, change }, index) => {
    lack[side] += change
    return at !== steps[index + 1]?.at && lack.after > Math.max(0, lack.before)
  })
}

function reservedEarlier(one: DatedTally, other: DatedTally): boolean {
  return (one.reserved_revision - other.reserved_revision || one.event_id - other.event_id) < 0
}

/**
 * Tells how many pieces each of the supply's events lacks. Those who reserved earlier are served first, and what is
 * on another event is gone whenever that one reserved.
 */
export function shortagesIn(supply: Supply, clock: Clock): (tally: DatedTally) => number {
  const spans = demandSpans(supply, clock)
  const totalOf = (some: Span[]): number => sum(some, (span) => span.amount)
  if (totalOf(peakOf(spans, { from: -Infinity, to: Infinity })) <= supply.usable) return () => 0

  const lackDuring = (own: Span): number => {
    const ahead = spans
      .filter((span) => span.from < own.to && span.to > own.from && span.tally !== own.tally)
      .map((span) => (reservedEarlier(span.tally, own.tally) ? span : { ...span, amount: span.out }))
    return own.amount - Math.max(own.out, supply.usable - totalOf(peakOf(ahead, own)))
  }
  const wanting = groupBy(
    spans.filter((span) => isReserving(span.tally.status) && span.to > clock.now && span.amount > span.out),
    (span) => span.tally,
  )
  return (tally) => Math.max(0, ...(wanting.get(tally) ?? []).map(lackDuring))
}

export function shortageOf(supply: Supply, tally: DatedTally, clock: Clock): number {
  return shortagesIn(supply, clock)(tally)
}
