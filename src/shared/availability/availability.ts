import { isReserving } from '../events/status'
import { groupBy } from '../iterables'
import { creditsOf, type Credit } from './credits'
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

interface Step {
  at: number
  change: number
}

function addSteps(steps: Step[], spans: Credit[], sign: 1 | -1, { from, to }: Period): Step[] {
  for (const span of spans) {
    if (span.from >= to || span.to <= from) continue
    steps.push({ at: Math.max(span.from, from), change: sign * span.amount })
    if (span.to < to) steps.push({ at: span.to, change: -sign * span.amount })
  }
  return steps
}

const ALWAYS: Period = { from: Number.MIN_SAFE_INTEGER, to: Infinity }

/** The highest that demand less credits gets. A level counts once all of its instant's steps are taken. */
function peakOf(spans: Span[], credits: Credit[], period: Period): { level: number; at: number } {
  const steps = addSteps(addSteps([{ at: period.from, change: 0 }], spans, 1, period), credits, -1, period)
  steps.sort((a, b) => a.at - b.at)

  let level = 0
  let highest = { level: -Infinity, at: period.from }
  steps.forEach(({ at, change }, index) => {
    level += change
    if (at !== steps[index + 1]?.at && level > highest.level) highest = { level, at }
  })
  return highest
}

/** The lowest value of usable + credits − demand. What is sold does not come back, so its period has no end. */
export function availabilityOf(supply: Supply, period: Period, clock: Clock): Availability {
  const spans = demandSpans(supply, clock)
  const checked = supply.sellable ? { from: period.from, to: Infinity } : period
  const { level, at } = peakOf(spans, creditsOf(supply, clock), checked)
  return { available: supply.usable - level, peak: spans.filter((span) => span.from <= at && at < span.to) }
}

export function withoutEvent(supply: Supply, eventId: number | undefined): Supply {
  return { ...supply, tallies: supply.tallies.filter((tally) => tally.event_id !== eventId) }
}

/** Whether going from one state to the other creates or deepens a shortage at any instant. */
export function deepensShortage(before: Supply, after: Supply, clock: Clock): boolean {
  const stepsOf = (supply: Supply, side: 'before' | 'after'): (Step & { side: typeof side })[] =>
    addSteps(addSteps([], demandSpans(supply, clock), 1, ALWAYS), creditsOf(supply, clock), -1, ALWAYS).map(
      (step) => ({ ...step, side }),
    )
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
  const credits = creditsOf(supply, clock)
  if (peakOf(spans, credits, ALWAYS).level <= supply.usable) return () => 0

  const lackDuring = (own: Span): number => {
    const ahead = spans
      .filter((span) => span.from < own.to && span.to > own.from && span.tally !== own.tally)
      .map((span) => (reservedEarlier(span.tally, own.tally) ? span : { ...span, amount: span.out }))
    return own.amount - Math.max(own.out, supply.usable - peakOf(ahead, credits, own).level)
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
