/** In the order that they must keep. */
export const EVENT_DATES = [
  'shipment_to_start_at',
  'assembling_start_at',
  'start_at',
  'end_at',
  'dismantling_end_at',
  'shipment_from_end_at',
] as const
export type EventDateName = (typeof EVENT_DATES)[number]

export type EventDates = Record<EventDateName, number>
export type GivenDates = Pick<EventDates, 'start_at' | 'end_at'> &
  Partial<Record<EventDateName, number | null>>

/** An omitted date takes its inner neighbour's value. */
export function completeDates(given: GivenDates): EventDates {
  const assembling_start_at = given.assembling_start_at ?? given.start_at
  const dismantling_end_at = given.dismantling_end_at ?? given.end_at
  return {
    shipment_to_start_at: given.shipment_to_start_at ?? assembling_start_at,
    assembling_start_at,
    start_at: given.start_at,
    end_at: given.end_at,
    dismantling_end_at,
    shipment_from_end_at: given.shipment_from_end_at ?? dismantling_end_at,
  }
}

/** The first date that lies on the wrong side of its inner neighbour. */
export function dateOutOfOrder(dates: EventDates): EventDateName | null {
  if (dates.end_at <= dates.start_at) return 'end_at'
  if (dates.assembling_start_at > dates.start_at) return 'assembling_start_at'
  if (dates.shipment_to_start_at > dates.assembling_start_at) return 'shipment_to_start_at'
  if (dates.dismantling_end_at < dates.end_at) return 'dismantling_end_at'
  if (dates.shipment_from_end_at < dates.dismantling_end_at) return 'shipment_from_end_at'
  return null
}

export function mapDates<From, To>(
  dates: Record<EventDateName, From>,
  convert: (date: From, name: EventDateName) => To,
): Record<EventDateName, To> {
  const entries = EVENT_DATES.map((name) => [name, convert(dates[name], name)])
  return Object.fromEntries(entries) as Record<EventDateName, To>
}

const PHASES = [
  ['shipment_to', 'shipment_to_start_at', 'assembling_start_at'],
  ['assembly', 'assembling_start_at', 'start_at'],
  ['event', 'start_at', 'end_at'],
  ['dismantling', 'end_at', 'dismantling_end_at'],
  ['shipment_from', 'dismantling_end_at', 'shipment_from_end_at'],
] as const

export interface Phase {
  phase: (typeof PHASES)[number][0]
  from: number
  to: number
}

/** The stretches between the six dates, without those that take no time. */
export function phasesOf(dates: EventDates): Phase[] {
  return PHASES.map(([phase, from, to]) => ({ phase, from: dates[from], to: dates[to] })).filter(
    ({ from, to }) => from < to,
  )
}
