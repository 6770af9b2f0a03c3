// Counting on site says what is there and what is not. It moves nothing.
import type { EventState } from '@shared/api/replica'
import { sortBy } from '@shared/iterables'
import type { Subject } from '@shared/scans/plan'
import { holderOf, isCase } from '@shared/stock-view/place-tree'
import { cargoIn, type StockView } from '@shared/stock-view/stock-view'
import { placeKey } from '@shared/stock/places'
import {
  addThings,
  cargoAmong,
  isNothing,
  lotKey,
  pieceKey,
  thingsOf,
  type Cargo,
  type Things,
} from '@shared/stock/things'
import { dueOnSite, listThings } from '@shared/trips/event-cargo'
import { countCargo } from '@shared/trips/loading'
import type { Desk } from '../core/desk'
import type { DeskState } from '../core/desk-state'
import { about, listCargo, nameAt, text, tripText } from '../core/wording'
import { openEventOf } from '../steps/open-event'

export interface SiteCount {
  due: Cargo[]
  open: Cargo[]
  /** Pieces. */
  found: number
  all: number
}

export function siteCountOf(
  view: StockView,
  event: EventState,
  { trip, onSite }: Pick<DeskState, 'trip' | 'onSite'>,
): SiteCount {
  const due = dueOnSite(view, event, event.trips?.find(({ code }) => code === trip) ?? null)
  const open = cargoAmong(due, addThings(thingsOf(due), onSite, -1))
  const all = countCargo(due).pieces
  return { due, open, all, found: all - countCargo(open).pieces }
}

/** What a scan vouches for, among `cargo`: a case for its contents, and an article's code for loose pieces first. */
function vouchedFor(desk: Desk, event: EventState, cargo: Cargo[], subject: Subject, amount: number): Things {
  if (subject.kind === 'piece') return thingsOf(cargoAmong(cargo, { [pieceKey(subject.piece.id)]: 1 }))
  if (subject.kind === 'place')
    return isCase(subject.place)
      ? thingsOf(cargoAmong(cargo, thingsOf(cargoIn(desk.stock, subject.place.key))))
      : {}
  const lots = cargo.filter(({ key, place }) => key === lotKey(subject.article.id, place))
  const things: Things = {}
  let rest = amount
  for (const lot of sortBy(lots, ({ place }) => [place !== placeKey('Event', event.id)])) {
    if (rest > 0) things[lot.key] = Math.min(rest, lot.amount)
    rest -= lot.amount
  }
  return rest > 0 ? {} : things
}

function refuse(desk: Desk, event: EventState, { due }: SiteCount, subject: Subject, amount: number): void {
  const isDue = !isNothing(vouchedFor(desk, event, due, subject, 1))
  const place =
    subject.kind === 'piece' ? subject.piece.place : subject.kind === 'place' ? subject.place.parent : null
  const holder = nameAt(desk.stock, holderOf(desk.stock.places, place))
  const isRepeat = isDue && subject.kind !== 'article'
  desk.tellUnbooked({
    tone: isRepeat ? 'info' : 'error',
    title: tripText(isRepeat ? 'site.again' : isDue ? 'site.tooMany' : 'site.foreign'),
    ...about(subject, amount),
    details: !isDue && holder ? [text('liesAt', { place: holder })] : [],
  })
}

export function scanOnSite(desk: Desk, subject: Subject): void {
  const event = openEventOf(desk)
  if (!event) return
  const amount = desk.state.amount ?? 1
  desk.set({ amount: null })
  const before = siteCountOf(desk.stock, event, desk.state)
  const things = vouchedFor(desk, event, before.open, subject, amount)
  if (isNothing(things)) return refuse(desk, event, before, subject, amount)
  const count = (sign: 1 | -1) => (): void =>
    desk.set(({ onSite }) => ({ onSite: addThings(onSite, things, sign) }))
  count(1)()
  const { found, all, open } = siteCountOf(desk.stock, event, desk.state)
  const title = tripText(open.length > 0 ? 'site.there' : 'site.allThere')
  desk.tell(
    { tone: 'done', title, ...about(subject, amount), progress: `${found} / ${all}` },
    { booking: null, takeBack: count(-1) },
  )
}

/** Notes the result in the event's history. The count stays, so that what turns up can be added. */
export async function finishSiteCount(desk: Desk): Promise<void> {
  const event = openEventOf(desk)
  if (!event) return
  const { found, all, open } = siteCountOf(desk.stock, event, desk.state)
  const { lines, cases } = listThings(desk.stock, thingsOf(open))
  const body = {
    trip_code: desk.state.trip || undefined,
    found,
    lacking: lines,
    lacking_cases: cases.map(({ code }) => code),
    counted_at: new Date(desk.now).toISOString(),
  }
  await desk.station.request('POST events/{id}/site-counts', { params: { id: event.id }, body }, null)
  desk.tell({
    tone: open.length > 0 ? 'warn' : 'done',
    title: tripText('site.noted'),
    subject: tripText('site.found', { found, all }),
    details: open.length > 0 ? [text('depart.list.short', { list: listCargo(desk, open) })] : [],
  })
}
