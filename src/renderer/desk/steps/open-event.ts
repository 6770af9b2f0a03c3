import type { EventState, Tally, TripState } from '@shared/api/replica'
import { hasDeparted } from '@shared/events/status'
import { openTripsOf } from '@shared/trips/event-cargo'
import type { Desk } from '../core/desk'
import { listAmounts, text } from '../core/wording'

export const toPackOf = (tally: Tally): number => tally.booked - tally.packed

/** Says so if there is none. */
export function openEventOf(desk: Desk): EventState | undefined {
  const event = desk.stock.events.get(desk.state.job?.eventId ?? 0)
  if (!event) desk.tell({ tone: 'error', title: text('needsEvent') })
  return event
}

export function listTallies(desk: Desk, tallies: Tally[], amountOf: (tally: Tally) => number): string {
  return listAmounts(
    desk,
    tallies.map((tally) => ({ article_id: tally.article_id, amount: amountOf(tally) })),
  )
}

export function refuseStatus(desk: Desk, { name, status }: EventState, title: string): void {
  desk.tell({
    tone: 'error',
    title,
    subject: name,
    details: [text('hasStatus', { status: text(`status.${status}`) })],
  })
}

/** Without a trip, the first open one leaves, or else an unplanned one. */
export async function bookDeparture(desk: Desk, event: EventState, trip?: TripState | null): Promise<void> {
  const params = { id: event.id }
  const effect = {
    kind: 'departure',
    eventId: event.id,
    tripCode: (trip ?? openTripsOf(event)[0])?.code ?? null,
  } as const
  const body = { trip_code: trip?.code, departed_at: new Date(desk.now).toISOString() }
  // A server of release 0.1.0 knows the status alone.
  if (!trip && !hasDeparted(event.status))
    await desk.station.request('POST events/{id}/status', { params, body: { status: 'shipping' } }, effect)
  else await desk.station.request('POST events/{id}/departures', { params, body }, effect)
}
