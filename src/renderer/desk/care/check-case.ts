// Checking a case: its label shows what is wrong with it, and each piece that is scanned next is seen in it.
import type { PlaceState } from '@shared/api/replica'
import { amountOf, byArticle, reportOn, type Amount, type CaseReport } from '@shared/care/case-report'
import { hasDefect } from '@shared/care/conditions'
import { isDueBy } from '@shared/care/inspections'
import { sum } from '@shared/iterables'
import type { Subject } from '@shared/scans/plan'
import { holderOf, isAway, isCase, isWithin, subtreeOf } from '@shared/stock-view/place-tree'
import { contentsOf, type Content } from '@shared/stock-view/stock-view'
import { placeId, type PlaceKey } from '@shared/stock/places'
import type { Effect } from '@renderer/station/effects'
import { askForPlace } from '../core/ask'
import type { Desk, DeskStep } from '../core/desk'
import { NO_CONTEXT, type Gear } from '../core/desk-state'
import { about, careText, listAmounts, listGear, nameOf, text } from '../core/wording'
import { bookScan, scanFor } from '../steps/book-scan'
import { dueText } from '../steps/offer-valid-piece'
import { bringIn } from './bring-in'
import { checkedCase, noteSeen, setSightings, sightingsIn, unseenOf } from './sightings'

export const totalOf = (amounts: Amount[]): number => sum(amounts, (item) => item.amount)

type Flawed = Amount & { entity_id?: number | null }

/** What is wrong with a case, by kind. */
export function flawsIn({ lacking, foreign, blocked, due }: CaseReport): [kind: string, Flawed[]][] {
  const duePieces = due.map(({ id, article_id }) => ({ article_id, entity_id: id, amount: 1 }))
  return Object.entries({ lacking, foreign, blocked, due: duePieces })
}

function flawTexts(desk: Desk, box: PlaceState, except?: string): string[] {
  return flawsIn(reportOn(desk.stock, box.key, desk.now))
    .filter(([kind, amounts]) => kind !== except && amounts.length > 0)
    .map(([kind, amounts]) => careText(`check.flaw.${kind}`, { list: listGear(desk, amounts) }))
}

function showCase(desk: Desk, box: PlaceState, code: string): void {
  // The events that shared its truck may own what it has too many.
  desk.station.keepReplica(box.last_event_id)
  const { stock, station } = desk
  desk.set({ ...NO_CONTEXT, caseKey: box.key })
  const { contents, grossWeight } = reportOn(stock, box.key, station.clock.now)
  const flaws = flawTexts(desk, box)
  const holder = holderOf(stock.places, box.key)
  const run: DeskStep = () =>
    bookScan(desk, scanFor(desk, code, 'return'), {
      afterwards: () => showCase(desk, checkedCase(desk) ?? box, code),
    })
  const next = isAway(holder)
    ? text('heldBy', { holder: stock.places.get(holder)?.name })
    : careText('check.next')
  desk.tell({
    tone: flaws.length > 0 ? 'warn' : 'info',
    title: careText(flaws.length > 0 ? 'check.flawed' : box.unchecked ? 'check.unchecked' : 'check.fine'),
    subject: `${nameOf(box)} · ${text('pieces', { count: totalOf(contents) })} · ${careText('check.gross', { weight: grossWeight })}`,
    details: flaws.length > 0 ? flaws : [next],
    question: isAway(holder) ? { confirm: { label: careText('check.returnFirst'), run } } : undefined,
  })
}

function unseenIn(desk: Desk, box: PlaceState): Content[] {
  return unseenOf(contentsOf(desk.stock, box.key), sightingsIn(desk.state.sightings, box, desk.now))
}

async function see(desk: Desk, box: PlaceState, gear: Gear, code: string): Promise<void> {
  const amount = gear.kind === 'piece' ? 1 : (desk.state.amount ?? 1)
  desk.set({ amount: null })
  const entityId = gear.kind === 'piece' ? gear.piece.id : null
  const unseen = unseenIn(desk, box).filter(
    (item) => item.entity_id === entityId && item.condition !== 'missing',
  )
  const surplus = amount - amountOf(unseen, gear.article.id)
  if (
    gear.kind === 'piece' &&
    surplus > 0 &&
    gear.piece.condition !== 'missing' &&
    isWithin(desk.stock.places, gear.piece.place, box.key)
  )
    return desk.tellUnbooked({ tone: 'info', title: careText('check.seenBefore'), ...about(gear) })
  if (surplus > 0) return bringIn(desk, box, gear, code, surplus, amount)

  const takeBack = await noteSeen(desk, box, gear, amount)
  const left = totalOf(unseenIn(desk, box))
  const piece = gear.kind === 'piece' ? gear.piece : undefined
  const warnings = [
    ...(piece?.condition === 'defective'
      ? [text(hasDefect(piece) ? 'note.defective' : 'note.inspection_failed')]
      : []),
    ...(piece && isDueBy(piece, gear.article, desk.now) ? [dueText(desk, piece)] : []),
  ]
  desk.tell(
    {
      tone: warnings.length > 0 ? 'warn' : 'done',
      title: careText('check.seen'),
      ...about(gear, amount),
      details: [...warnings, ...(left === 0 ? [careText('check.allSeen')] : [])],
      progress: careText('check.left', { count: left }),
    },
    { booking: null, takeBack },
  )
}

export function scanForCheck(desk: Desk, subject: Subject, code: string): void | Promise<void> {
  const box = checkedCase(desk)
  const { places } = desk.stock
  if (subject.kind === 'place' && isCase(subject.place)) {
    const isInner = box && isWithin(places, subject.place.parent, box.key)
    if (!isInner) return showCase(desk, subject.place, code)
    desk.set({ to: subject.place.key })
    return desk.tell({
      tone: 'info',
      title: text('place.caseOpen'),
      ...about(subject),
      details: [careText('check.next')],
    })
  }
  if (!box || subject.kind === 'place')
    return desk.tellUnbooked({ tone: 'error', title: careText('check.caseFirst'), ...about(subject) })
  return isAway(holderOf(places, box.key)) ? showCase(desk, box, box.code) : see(desk, box, subject, code)
}

export function askForCaseToCheck(desk: Desk): void {
  askForPlace(desk, text('ask.case'), isCase, (desk, place, code) =>
    scanForCheck(desk, { kind: 'place', place }, code),
  )
}

export async function saveSetContents(desk: Desk, box: PlaceState, amounts: Amount[]): Promise<void> {
  const body = { set_contents: byArticle(amounts) }
  const effect: Effect = { kind: 'place', key: box.key, change: body }
  await desk.station.request(
    'POST containers/{id}/set-contents',
    { params: { id: placeId(box.key) }, body },
    effect,
  )
  desk.tell({ tone: 'done', title: careText('check.setSaved'), subject: nameOf(box) })
}

/** Uncoded pieces that were reported as defective and are gone have been taken out, not lost. */
const isInWorkshop = ({ entity_id, condition }: Content): boolean => !entity_id && condition === 'defective'

async function book(desk: Desk, box: PlaceState, unseen: Content[]): Promise<void> {
  const { stock, station } = desk
  const to = holderOf(stock.places, box.key) ?? box.key
  const lostOn = (place: PlaceKey): number | null =>
    (stock.places.get(place)?.unchecked && stock.places.get(place)?.last_event_id) || null
  const steps = unseen.map(({ place, condition, ...item }) => ({
    ...item,
    from: place,
    to,
    from_condition: condition,
    to_condition: isInWorkshop({ ...item, place, condition }) ? condition : ('missing' as const),
    charged_to: lostOn(place),
  }))
  const checked = subtreeOf(stock.places, box.key).map(({ key }): Effect => ({
    kind: 'place',
    key,
    change: { unchecked: false },
  }))
  const body = {
    unseen: unseen.map((item) => ({
      article_id: item.article_id,
      entity_id: item.entity_id,
      amount: item.amount,
      ...(isInWorkshop(item) && { defective: true }),
    })),
    checked_at: new Date(station.clock.now).toISOString(),
  }
  const effect: Effect = { kind: 'all', effects: [{ kind: 'steps', steps }, ...checked] }
  await station.request('POST containers/{id}/check', { params: { id: placeId(box.key) }, body }, effect)
  await setSightings(desk, box, [])
  desk.set({ ...NO_CONTEXT, history: [] })

  const lists = {
    nowMissing: unseen.filter((item) => !isInWorkshop(item)),
    takenOut: unseen.filter(isInWorkshop),
  }
  const details = [
    ...Object.entries(lists).flatMap(([kind, gear]) =>
      gear.length > 0 ? [careText(`check.${kind}`, { list: listGear(desk, gear) })] : [],
    ),
    // What has just gone missing is also what the set lacks.
    ...flawTexts(desk, box, lists.nowMissing.length > 0 ? 'lacking' : undefined),
  ]
  const own = contentsOf(stock, box.key).filter(({ place }) => place === box.key)
  const keep = { label: careText('check.keepAsSet'), run: () => saveSetContents(desk, box, own) }
  const canKeep = box.set_contents.length === 0 && own.length > 0 && unseen.length === 0
  desk.tellUnbooked({
    tone: details.length > 0 ? 'warn' : 'done',
    title: careText('check.done'),
    subject: nameOf(box),
    details,
    question: canKeep ? { confirm: keep } : undefined,
  })
}

export async function finishCheck(desk: Desk): Promise<void> {
  await desk.station.catchUp()
  const box = checkedCase(desk)
  if (!box) return desk.tell({ tone: 'error', title: careText('check.caseFirst') })
  if (isAway(holderOf(desk.stock.places, box.key))) return showCase(desk, box, box.code)
  const unseen = unseenIn(desk, box)
  if (unseen.length === 0) return book(desk, box, [])
  const choices = [
    { label: careText('check.bookMissing'), run: () => book(desk, box, unseenIn(desk, box)) },
    { label: careText('check.allThere'), run: () => book(desk, box, []) },
    { label: careText('goOn'), run: () => showCase(desk, box, box.code) },
  ]
  const title = careText('check.unseen', { count: totalOf(unseen) })
  desk.tell({ tone: 'ask', title, details: [listAmounts(desk, unseen)], question: { choices } })
}
