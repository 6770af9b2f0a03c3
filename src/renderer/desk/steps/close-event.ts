import type { EventShare } from '@shared/api/fields'
import type { EventState, PlaceState } from '@shared/api/replica'
import { byArticle } from '@shared/care/case-report'
import { splitByShares } from '@shared/care/shares'
import { nextStatuses } from '@shared/events/status'
import { sum } from '@shared/iterables'
import { holderOf, isAway } from '@shared/stock-view/place-tree'
import { contentsOf, tallyOf } from '@shared/stock-view/stock-view'
import { outOf } from '@shared/stock/moves'
import { eventIdOf, placeKey, placeType, type PlaceKey } from '@shared/stock/places'
import type { Effect } from '@renderer/station/effects'
import { askToShare, choicesAsked } from '../core/ask'
import type { Desk } from '../core/desk'
import type { Notice } from '../core/desk-state'
import { switchJob } from '../core/switch-job'
import { kindOf, nameAt, text } from '../core/wording'
import { bookDeparture, listTallies, refuseStatus } from './open-event'
import { truckOf } from './truck'

/** After its end, an event has left, whether or not somebody booked that. */
export function isClosable({ status, end_at }: Pick<EventState, 'status' | 'end_at'>, now: number): boolean {
  const next = nextStatuses(status, true)
  return next.includes('closed') || (now >= end_at && next.includes('shipping'))
}

const placesOf = ({ stock }: Desk): PlaceState[] =>
  [...stock.places.values()].filter((place) => !place.archived)
const casesOn = (desk: Desk, { id }: EventState): PlaceState[] =>
  placesOf(desk).filter((place) => place.parent === placeKey('Event', id))
const isAllBack = (desk: Desk, event: EventState): boolean =>
  event.lines.every((tally) => outOf(tally) === 0) && casesOn(desk, event).length === 0
/** A transfer has no customer who could have used anything up. */
const isUsedUp = ({ stock }: Desk, event: EventState, articleId: number): boolean =>
  !event.to_warehouse_id && Boolean(stock.articles.get(articleId)?.sellable)

const codesOf = (cases: PlaceState[]): string => cases.map((box) => box.code).join(', ')

/** Why "all is back" may not be the last word. */
function doubtsOn(desk: Desk, events: EventState[]): string[] {
  const { stock } = desk
  const ids = events.map((event) => event.id)
  const unchecked = placesOf(desk).filter(
    (box) =>
      box.unchecked && ids.includes(box.last_event_id ?? 0) && !isAway(holderOf(stock.places, box.key)),
  )
  const hasReturned = (articleId: number): boolean =>
    events.some((event) => tallyOf(event, articleId).returned > 0)
  const lackingMates = events
    .flatMap((event) => event.truck_mates ?? [])
    .filter(
      (id, index, all) =>
        !ids.includes(id) && all.indexOf(id) === index && stock.events.get(id)?.status !== 'closed',
    )
    .filter((id) =>
      contentsOf(stock, placeKey('Event', id)).some(
        (left) => !left.entity_id && hasReturned(left.article_id),
      ),
    )
  return [
    ...(unchecked.length > 0 ? [text('close.unchecked', { list: codesOf(unchecked) })] : []),
    ...lackingMates.map((id) => text('close.mateLacks', { name: nameAt(stock, placeKey('Event', id)) })),
  ]
}

/** What is left becomes missing in the replica too, so that a station without its server can find it again. */
function closingEffect(desk: Desk, event: EventState, shares: EventShare[]): Effect {
  const { stock } = desk
  const key = placeKey('Event', event.id)
  const to = placesOf(desk).find((place) => placeType(place.key) === 'Warehouse')?.key ?? key
  const lost = contentsOf(stock, key).filter(({ article_id }) => !isUsedUp(desk, event, article_id))
  const steps = splitByShares(lost, shares).map(({ place, condition, chargedTo, ...item }) => ({
    ...item,
    from: place,
    to,
    from_condition: condition,
    to_condition: 'missing' as const,
    charged_to: chargedTo,
  }))
  return {
    kind: 'all',
    effects: [
      { kind: 'steps', steps },
      { kind: 'status', eventId: event.id, status: 'closed' },
    ],
  }
}

/** Without `shares`, it is refused if anything turns out to be left. */
async function bookClosing(desk: Desk, events: EventState[], shares?: EventShare[]): Promise<void> {
  const doubts = doubtsOn(desk, events)
  for (const event of events) {
    if (!nextStatuses(event.status, true).includes('closed')) await bookDeparture(desk, event)
    const body = {
      status: 'closed',
      settle_remaining: shares && true,
      lacking_elsewhere: shares?.length ? shares : undefined,
    } as const
    await desk.station.request(
      'POST events/{id}/status',
      { params: { id: event.id }, body },
      closingEffect(desk, event, shares ?? []),
    )
  }
  const { job } = desk.state
  if (job?.eventId) switchJob(desk, { ...job, mode: 'return' })
  const others = job?.eventId || closableOnTruck(desk).length === 0 ? [] : [text('close.next')]
  desk.tell({
    tone: doubts.length > 0 ? 'warn' : 'done',
    title: text('reached.closed'),
    subject: events.map((event) => event.name).join(', '),
    details: [...doubts, ...others],
  })
}

/** Uncoded pieces of one truck were credited in any order, so whose are lacking is for a person to say. */
function askWhoseLosses(desk: Desk, event: EventState): void | Promise<void> {
  const { stock } = desk
  const lacking = byArticle(
    contentsOf(stock, placeKey('Event', event.id)).filter(({ entity_id }) => !entity_id),
  )
  function ask([next, ...rest]: typeof lacking, shares: EventShare[]): void | Promise<void> {
    if (!next) return bookClosing(desk, [event], shares)
    const { article_id, amount } = next
    const article = stock.articles.get(article_id)
    const mates = (event.truck_mates ?? []).map((id) => {
      const mate = stock.events.get(id)
      return {
        id,
        name: nameAt(stock, placeKey('Event', id)),
        limit: mate ? tallyOf(mate, article_id).returned : amount,
      }
    })
    const question = {
      title: (count: number) =>
        text(isUsedUp(desk, event, article_id) ? 'close.whoseUse' : 'close.whoseLoss', { count }),
      subject: article?.name ?? '',
      details: [text('close.sameTruck')],
    }
    return askToShare(
      desk,
      question,
      amount,
      [{ id: event.id, name: event.name, limit: amount }, ...mates],
      (given) => {
        const elsewhere = [...given].filter(([id]) => id !== event.id)
        return ask(rest, [
          ...shares,
          ...elsewhere.map(([event_id, share]) => ({ article_id, event_id, amount: share })),
        ])
      },
    )
  }
  return ask(lacking, [])
}

/** One confirmation books the sellables that are left as sold, and the rest as missing. */
export async function closeEvent(desk: Desk, eventId = desk.state.job?.eventId ?? 0): Promise<void> {
  await desk.station.catchUp()
  const event = desk.stock.events.get(eventId)
  if (!event) return desk.tell({ tone: 'error', title: text('needsEvent') })
  if (!isClosable(event, desk.now)) return refuseStatus(desk, event, text('close.impossible'))
  if (isAllBack(desk, event)) return bookClosing(desk, [event])
  // A closed one is in the replica only on request.
  for (const id of event.truck_mates ?? []) desk.station.keepReplica(id)

  const left = event.lines.filter((tally) => outOf(tally) > 0)
  const sold = left.filter((tally) => isUsedUp(desk, event, tally.article_id))
  const lists = {
    missing: listTallies(
      desk,
      left.filter((tally) => !sold.includes(tally)),
      outOf,
    ),
    sold: listTallies(desk, sold, outOf),
    cases: codesOf(casesOn(desk, event)),
  }
  const run = async (): Promise<void> => {
    await desk.station.catchUp()
    await askWhoseLosses(desk, desk.stock.events.get(eventId) ?? event)
  }
  desk.tell({
    tone: 'error',
    title:
      left.length > 0
        ? text('close.left', { count: sum(left, outOf), ...kindOf(event) })
        : text('close.casesLeft'),
    subject: event.name,
    details: [
      ...Object.entries(lists).flatMap(([kind, list]) => (list ? [text(`close.${kind}`, { list })] : [])),
      ...doubtsOn(desk, [event]),
    ],
    question: { confirm: { label: text('close.anyway'), run } },
  })
}

function closableOnTruck(desk: Desk): EventState[] {
  const ids = desk.state.job?.eventId ? [desk.state.job.eventId] : truckOf(desk).holders.map(eventIdOf)
  return ids
    .flatMap((id) => desk.stock.events.get(id ?? 0) ?? [])
    .filter((event) => isClosable(event, desk.now))
}

/** What "confirm" does during a return: it closes the events whose gear is all back, and then asks about the others. */
export async function closeReturned(desk: Desk): Promise<void> {
  if (desk.state.job?.eventId) return closeEvent(desk)
  await desk.station.catchUp()
  const events = closableOnTruck(desk)
  const complete = events.filter((event) => isAllBack(desk, event))
  const [first, second] = events
  if (complete.length > 0) return bookClosing(desk, complete)
  if (!first) return desk.tell({ tone: 'error', title: text('nothingToConfirm') })
  if (!second) return closeEvent(desk, first.id)
  const choices = events.map(({ id, name }) => ({ label: name, run: () => closeEvent(desk, id) }))
  desk.tell(choicesAsked({ tone: 'ask', title: text('close.which') }, choices))
}

/** When an event's last piece is back, the verdict says that one scan of "confirm" closes it. */
export function withClosingOffer(desk: Desk, notice: Notice, credited: (PlaceKey | null)[]): Notice {
  const complete = closableOnTruck(desk).filter(
    (event) => credited.includes(placeKey('Event', event.id)) && isAllBack(desk, event),
  )
  if (complete.length === 0) return notice
  const names = complete.map((event) => event.name).join(', ')
  const allBack = desk.state.job?.eventId
    ? text('close.allBack', kindOf(complete[0]))
    : text('close.allBackOf', { names })
  return {
    ...notice,
    details: [allBack, ...doubtsOn(desk, complete), ...(notice.details ?? [])],
    question: notice.question ?? { confirm: { label: text('close.action'), run: closeReturned } },
  }
}
