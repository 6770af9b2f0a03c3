import type { EventState, TripState } from '@shared/api/replica'
import { hasDeparted, nextStatuses } from '@shared/events/status'
import { sum } from '@shared/iterables'
import { contentsOf } from '@shared/stock-view/stock-view'
import { outOf } from '@shared/stock/moves'
import { placeKey } from '@shared/stock/places'
import { addThings, cargoAmong, isNothing, itemKey, thingsOf } from '@shared/stock/things'
import { hereOf, openTripsOf } from '@shared/trips/event-cargo'
import { countCargo, coveredBy, freeFor, NO_LOADING, takenBy } from '@shared/trips/loading'
import type { Desk } from '../core/desk'
import { switchJob } from '../core/switch-job'
import { listAmounts, listCargo, listGear, text } from '../core/wording'
import { bookDeparture, listTallies, openEventOf, refuseStatus, toPackOf } from '../steps/open-event'
import { askForTrip, chosenTrip } from './choose-trip'

interface Objection {
  kind: string
  count: number
  list: string
}

/** Against the booking. That can be judged only once no further trip is planned. */
function objectionsByList(desk: Desk, event: EventState): Objection[] {
  const short = event.lines.filter((tally) => toPackOf(tally) > 0)
  const surplus = event.lines
    .map((tally) => ({ article_id: tally.article_id, amount: outOf(tally) - tally.booked }))
    .filter(({ amount }) => amount > 0)
  return [
    { kind: 'short', count: sum(short, toPackOf), list: listTallies(desk, short, toPackOf) },
    { kind: 'surplus', count: sum(surplus, ({ amount }) => amount), list: listAmounts(desk, surplus) },
  ]
}

/** What speaks against leaving, the gravest first, and what else is worth saying. */
function review(
  desk: Desk,
  event: EventState,
  trip: TripState | null,
): { objections: Objection[]; remarks: string[] } {
  const [here, { loading = NO_LOADING }, code] = [hereOf(desk.stock, event), event, trip?.code ?? null]
  const [taken, free] = [takenBy(here, loading, code), freeFor(here, loading, code)]
  const blocked = contentsOf(desk.stock, placeKey('Event', event.id)).filter(
    (content) => content.condition !== 'ok' && itemKey(content, content.place) in taken,
  )
  const behind = cargoAmong(here, addThings(free, taken, -1))
  const elsewhere = cargoAmong(here, addThings(thingsOf(here), free, -1))
  const excess = Math.ceil(countCargo(cargoAmong(here, taken)).weight - (trip?.payload ?? Infinity))
  const isLast = openTripsOf(event).every((other) => other === trip)
  const isUnscanned = !isLast && isNothing(coveredBy(here, loading.marks[code ?? '']))
  const objections = [
    { kind: 'blocked', count: sum(blocked, ({ amount }) => amount), list: listGear(desk, blocked) },
    { kind: 'overloaded', count: excess, list: String(trip?.payload) },
    { kind: 'empty', count: Number(trip !== null && isNothing(taken)), list: '' },
    {
      kind: 'unscanned',
      count: Number(isUnscanned && !isNothing(taken)),
      list: listCargo(desk, cargoAmong(here, taken)),
    },
    { kind: 'behind', count: behind.length, list: listCargo(desk, behind) },
    ...(isLast ? objectionsByList(desk, event) : []),
  ].filter(({ count }) => count > 0)
  return {
    objections,
    remarks:
      elsewhere.length > 0 ? [text('depart.list.elsewhere', { list: listCargo(desk, elsewhere) })] : [],
  }
}

function departWith(desk: Desk, event: EventState, trip: TripState | null): void | Promise<void> {
  const { objections, remarks } = review(desk, event, trip)
  const details = [...objections.map(({ kind, list }) => text(`depart.list.${kind}`, { list })), ...remarks]
  const run = async (): Promise<void> => {
    await bookDeparture(desk, event, trip)
    switchJob(desk, { eventId: event.id, mode: 'ship' })
    desk.tell({
      tone: objections.length > 0 ? 'warn' : 'done',
      title: text('reached.shipping'),
      subject: [trip?.name, event.name].filter(Boolean).join(' · '),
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

/** Whether there is a trip to send, planned or not. */
export function canDepart(event: EventState): boolean {
  if (!hasDeparted(event.status)) return nextStatuses(event.status, true).includes('shipping')
  return (
    event.status !== 'closed' && (openTripsOf(event).length > 0 || !isNothing(event.loading?.waiting ?? {}))
  )
}

export async function depart(desk: Desk): Promise<void> {
  // Another station may just have blocked one of its pieces, or loaded one.
  await desk.station.catchUp()
  const event = openEventOf(desk)
  if (!event) return
  const [open, chosen] = [openTripsOf(event), chosenTrip(event, desk.state.trip)]
  if (chosen?.departed_at || (hasDeparted(event.status) && !canDepart(event))) {
    desk.set({ trip: null })
    return desk.tell({ tone: 'info', title: text('depart.already'), subject: chosen?.name || event.name })
  }
  if (!canDepart(event)) return refuseStatus(desk, event, text('depart.impossible'))
  // Whoever scans the command twice must not send off the next truck with it.
  if (!chosen && open.length > 0) return askForTrip(desk, event, depart)
  await departWith(desk, event, chosen ?? null)
}
