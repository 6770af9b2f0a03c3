import type { EventState, Tally } from '@shared/api/replica'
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

export async function bookDeparture({ station }: Desk, { id }: EventState): Promise<void> {
  const status = 'shipping'
  await station.request(
    'POST events/{id}/status',
    { params: { id }, body: { status } },
    { kind: 'status', eventId: id, status },
  )
}
