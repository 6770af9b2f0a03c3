// An event's departure and its closing.
import type { Tally, EventState } from '@shared/api/replica'
import { hasDeparted, nextStatuses, type EventStatus } from '@shared/events/status'
import { sum } from '@shared/iterables'
import { outOf } from '@shared/stock/moves'
import type { Desk } from '../core/desk'
import { modeFor } from '../core/job'
import { switchJob } from '../core/switch-job'
import { listAmounts, text } from '../core/wording'

export const toPackOf = (line: Tally): number => line.booked - line.packed

export function openEventOf(desk: Desk): EventState | undefined {
  const event = desk.stock.events.get(desk.state.job?.eventId ?? 0)
  if (!event) desk.tell({ tone: 'error', title: text('needsEvent') })
  return event
}

function listLines(desk: Desk, lines: Tally[], amountOf: (line: Tally) => number): string {
  const amounts = lines.map((line) => ({ article_id: line.article_id, amount: amountOf(line) }))
  return listAmounts(desk, amounts)
}

async function setStatus(
  desk: Desk,
  event: EventState,
  status: EventStatus,
  settle_remaining?: boolean,
): Promise<void> {
  const request = { params: { id: event.id }, body: { status, settle_remaining } }
  await desk.station.request('POST events/{id}/status', request, {
    kind: 'status',
    eventId: event.id,
    status,
  })
  switchJob(desk, { eventId: event.id, mode: modeFor(status) })
  desk.tell({ tone: 'done', title: text(`reached.${status}`), subject: event.name })
}

function refuseStatus(desk: Desk, { name, status }: EventState, title: string): void {
  desk.tell({
    tone: 'error',
    title: text(title),
    subject: name,
    details: [text('hasStatus', { status: text(`status.${status}`) })],
  })
}

export async function depart(desk: Desk): Promise<void> {
  const event = openEventOf(desk)
  if (!event) return
  if (hasDeparted(event.status))
    return desk.tell({ tone: 'info', title: text('depart.already'), subject: event.name })
  if (!nextStatuses(event.status, true).includes('shipping'))
    return refuseStatus(desk, event, 'depart.impossible')
  const short = event.lines.filter((line) => toPackOf(line) > 0)
  const run = (): Promise<void> => setStatus(desk, event, 'shipping')
  if (short.length === 0) return run()
  desk.tell({
    tone: 'error',
    title: text('depart.short', { count: sum(short, toPackOf) }),
    details: [listLines(desk, short, toPackOf)],
    question: { confirm: { label: text('depart.anyway'), run } },
  })
}

/** One confirmation books the sellables that are left as sold, and the rest as missing. */
export async function closeEvent(desk: Desk): Promise<void> {
  const event = openEventOf(desk)
  if (!event) return
  if (!nextStatuses(event.status, true).includes('closed'))
    return refuseStatus(desk, event, 'close.impossible')
  const left = event.lines.filter((line) => outOf(line) > 0)
  const sold = left.filter((line) => desk.stock.articles.get(line.article_id)?.sellable)
  const missing = left.filter((line) => !sold.includes(line))
  const cases = [...desk.stock.places.values()].filter(
    (place) => place.parent === `Event:${event.id}` && !place.archived,
  )
  if (left.length === 0 && cases.length === 0) return setStatus(desk, event, 'closed')
  desk.tell({
    tone: 'error',
    title: left.length > 0 ? text('close.left', { count: sum(left, outOf) }) : text('close.casesLeft'),
    details: [
      missing.length > 0 && text('close.missing', { list: listLines(desk, missing, outOf) }),
      sold.length > 0 && text('close.sold', { list: listLines(desk, sold, outOf) }),
      cases.length > 0 && text('close.cases', { list: cases.map((box) => box.code).join(', ') }),
    ].filter((detail) => detail !== false),
    question: { confirm: { label: text('close.anyway'), run: () => setStatus(desk, event, 'closed', true) } },
  })
}

/** When the last piece is back, one scan of "confirm" closes the event. */
export function offerClosing(desk: Desk): void {
  const { job, notice } = desk.state
  const event = desk.stock.events.get(job?.eventId ?? 0)
  if (!notice || !event || !nextStatuses(event.status, true).includes('closed')) return
  if (event.lines.some((line) => outOf(line) > 0)) return
  const details = [text('close.allBack'), ...(notice.details ?? [])]
  desk.set({
    notice: { ...notice, details, question: { confirm: { label: text('close.action'), run: closeEvent } } },
  })
}
