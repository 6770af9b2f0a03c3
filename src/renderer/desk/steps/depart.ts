import type { EventState } from '@shared/api/replica'
import { hasDeparted, nextStatuses } from '@shared/events/status'
import { sum } from '@shared/iterables'
import { contentsOf } from '@shared/stock-view/stock-view'
import { outOf } from '@shared/stock/moves'
import { placeKey } from '@shared/stock/places'
import type { Desk } from '../core/desk'
import { switchJob } from '../core/switch-job'
import { listGear, listAmounts, text } from '../core/wording'
import { bookDeparture, listTallies, openEventOf, refuseStatus, toPackOf } from './open-event'

/** What speaks against leaving, the gravest first. */
function objectionsTo(desk: Desk, event: EventState): { kind: string; count: number; list: string }[] {
  const blocked = contentsOf(desk.stock, placeKey('Event', event.id)).filter(
    ({ condition }) => condition !== 'ok',
  )
  const short = event.lines.filter((tally) => toPackOf(tally) > 0)
  const surplus = event.lines
    .map((tally) => ({ article_id: tally.article_id, amount: outOf(tally) - tally.booked }))
    .filter(({ amount }) => amount > 0)
  return [
    { kind: 'blocked', count: sum(blocked, ({ amount }) => amount), list: listGear(desk, blocked) },
    { kind: 'short', count: sum(short, toPackOf), list: listTallies(desk, short, toPackOf) },
    { kind: 'surplus', count: sum(surplus, ({ amount }) => amount), list: listAmounts(desk, surplus) },
  ].filter(({ count }) => count > 0)
}

export async function depart(desk: Desk): Promise<void> {
  // Another station may just have blocked one of its pieces.
  await desk.station.catchUp()
  const event = openEventOf(desk)
  if (!event) return
  if (hasDeparted(event.status))
    return desk.tell({ tone: 'info', title: text('depart.already'), subject: event.name })
  if (!nextStatuses(event.status, true).includes('shipping'))
    return refuseStatus(desk, event, text('depart.impossible'))

  const objections = objectionsTo(desk, event)
  const details = objections.map(({ kind, list }) => text(`depart.list.${kind}`, { list }))
  const run = async (): Promise<void> => {
    await bookDeparture(desk, event)
    switchJob(desk, { eventId: event.id, mode: 'ship' })
    desk.tell({
      tone: details.length > 0 ? 'warn' : 'done',
      title: text('reached.shipping'),
      subject: event.name,
      details,
    })
  }
  const [gravest] = objections
  if (!gravest) return run()
  const question = { confirm: { label: text('depart.anyway'), run } }
  desk.tell({
    tone: 'error',
    title: text(`depart.${gravest.kind}`, { count: gravest.count }),
    details,
    question,
  })
}
