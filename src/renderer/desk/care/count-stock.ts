// A stocktake at the desk: a place, then what is in it. A case counts as closed unless it is opened first.
import type { ArticleState, PlaceState } from '@shared/api/replica'
import type { Count, CountInput } from '@shared/api/stocktakes'
import { sum } from '@shared/iterables'
import { amountIn } from '@shared/scans/debts'
import { hasOnlyCodedPieces } from '@shared/scans/pick-lots'
import { pieceStep, type Subject } from '@shared/scans/plan'
import { holderOf, isAway, isCase, isWithin } from '@shared/stock-view/place-tree'
import { placeType, type Condition, type PlaceKey } from '@shared/stock/places'
import { randomKey } from '@renderer/device/random-key'
import type { Effect } from '@renderer/station/effects'
import { askForPlace } from '../core/ask'
import type { Desk, DeskStep } from '../core/desk'
import { about, careText, nameOf, text } from '../core/wording'
import { changeSheet, countsIn } from './count-sheet'

const isoNow = ({ station }: Desk): string => new Date(station.clock.now).toISOString()

export function announcePlace(desk: Desk, place: PlaceState): void {
  desk.set({ to: place.key, amount: null })
  const next = careText(placeType(place.key) === 'Warehouse' ? 'count.nextShelf' : 'count.next')
  desk.tell({ tone: 'info', title: careText('count.here'), subject: nameOf(place), details: [next] })
}

async function begin(desk: Desk, place: PlaceState): Promise<void> {
  if (isAway(holderOf(desk.stock.places, place.key)))
    return desk.tellUnbooked({ tone: 'error', title: careText('count.notHere'), subject: nameOf(place) })
  await desk.station.request(
    'POST stocktakes',
    { body: { place: place.key, begun_at: isoNow(desk) } },
    null,
    { isScan: true },
  )
  announcePlace(desk, place)
}

function countOf(subject: Subject, amount: number): Count {
  const one = { key: randomKey(), article_id: null, entity_id: null, container: null, amount: 1 }
  if (subject.kind === 'place') return { ...one, container: subject.place.key }
  const article_id = subject.article.id
  return subject.kind === 'piece'
    ? { ...one, article_id, entity_id: subject.piece.id }
    : { ...one, article_id, amount }
}

/** What the person should know about where a piece or case is recorded. */
function remarkOn({ stock }: Desk, subject: Subject, place: PlaceKey): string | undefined {
  if (subject.kind === 'article') return undefined
  if (subject.kind === 'piece' && subject.piece.condition === 'missing') return text('note.found')
  const key = subject.kind === 'piece' ? subject.piece.place : subject.place.parent
  const recorded = key && key !== place ? stock.places.get(key) : undefined
  const isBeside = subject.kind === 'piece' && isCase(recorded) && isWithin(stock.places, key, place)
  return (
    recorded &&
    (isBeside
      ? careText('count.besideCase', { code: recorded.code })
      : text('liesAt', { place: nameOf(recorded) }))
  )
}

/** Defective ones may lie here or in the workshop, so a count beyond the sound ones can mean two things. */
function countUncoded(
  desk: Desk,
  article: ArticleState,
  code: string,
  place: PlaceKey,
): void | Promise<void> {
  const subject = { kind: 'article', article } as const
  const recorded = (condition: Condition): number =>
    amountIn(article.lots.filter((lot) => lot.place === place && lot.condition === condition))
  const amount = desk.state.amount ?? 1
  const before = sum(countsIn(desk.state.sheets[place]), (other) =>
    other.article_id === article.id && !other.entity_id ? other.amount : 0,
  )
  const isFirstBeyond = before <= recorded('ok') && before + amount > recorded('ok')
  if (!isFirstBeyond || recorded('defective') === 0) return bookCount(desk, subject, code, place)
  const answer = (is_sound: boolean) => (): Promise<void> => {
    desk.set({ amount })
    return bookCount(desk, subject, code, place, { is_sound })
  }
  const choices = [
    { label: careText('count.withDefective'), run: answer(false) },
    { label: careText('count.allSound'), run: answer(true) },
  ]
  desk.set({ amount: null })
  const details = [careText('count.defectiveHere', { count: recorded('defective') })]
  desk.tellUnbooked({
    tone: 'ask',
    title: careText('count.askDefective'),
    ...about(subject, amount),
    details,
    question: { choices },
  })
}

/** A case counts by its lid, so a piece that is scanned lies loose, whatever case it is recorded in. */
function count(desk: Desk, subject: Subject, code: string, place: PlaceKey): void | Promise<void> {
  if (subject.kind === 'article') return countUncoded(desk, subject.article, code, place)
  return bookCount(desk, subject, code, place, subject.kind === 'piece' ? { is_loose: true } : {})
}

async function bookCount(
  desk: Desk,
  subject: Subject,
  code: string,
  place: PlaceKey,
  said: Pick<CountInput, 'is_loose' | 'is_sound'> = {},
): Promise<void> {
  const entry = countOf(subject, desk.state.amount ?? 1)
  const { key, entity_id, container, amount } = entry
  desk.set({ amount: null })
  if (subject.kind === 'article' && hasOnlyCodedPieces(subject.article))
    return desk.tellUnbooked({ tone: 'error', title: text('result.needs_piece_code'), ...about(subject) })
  if (subject.kind === 'piece' && !subject.piece.place)
    return desk.tellUnbooked({
      tone: 'error',
      title: text('result.no_stock'),
      ...about(subject),
      details: [text('cause.left_the_firm')],
    })

  // A repeat is sent all the same: the piece may have been counted somewhere else in between.
  const isRepeat =
    subject.kind !== 'article' &&
    countsIn(desk.state.sheets[place]).some(
      (other) => other.entity_id === entity_id && other.container === container,
    )
  const remark = remarkOn(desk, subject, place)
  const piece = subject.kind === 'piece' ? subject.piece : undefined
  const found: Effect | null =
    piece?.place && piece.condition === 'missing'
      ? { kind: 'steps', steps: [pieceStep(piece, piece.place, place)] }
      : null
  const body = { key, place, code, amount, ...said, counted_at: isoNow(desk) }
  await desk.station.request('POST stocktakes/counts', { body }, found, { isScan: true })
  changeSheet(desk, place, ({ own }) => ({ own: [...own, entry] }))

  const takeBack: DeskStep = async ({ station }) => {
    await station.request('POST stocktakes/withdrawals', { body: { place, key } }, null)
    changeSheet(desk, place, ({ withdrawn }) => ({ withdrawn: [...withdrawn, key] }))
  }
  const total = sum(countsIn(desk.state.sheets[place]), (other) =>
    other.article_id === entry.article_id ? other.amount : 0,
  )
  desk.tell(
    {
      tone: isRepeat ? 'info' : remark ? 'warn' : 'done',
      title: careText(isRepeat ? 'count.already' : 'count.counted'),
      ...about(subject, amount),
      details: [...(remark ? [remark] : []), ...(container ? [careText('count.closedCase')] : [])],
      progress: container ? undefined : String(total),
    },
    { booking: null, takeBack },
  )
}

export function scanForCount(desk: Desk, subject: Subject, code: string): void | Promise<void> {
  const { to } = desk.state
  const { places } = desk.stock
  if (subject.kind !== 'place')
    return to
      ? count(desk, subject, code, to)
      : desk.tellUnbooked({ tone: 'error', title: careText('count.placeFirst'), ...about(subject) })

  const { place } = subject
  if (place.key === to) return announcePlace(desk, place)
  // A case that is not in the open one stands beside it.
  let here = to
  while (here && isCase(places.get(here)) && !isWithin(places, place.parent, here))
    here = desk.state.openedAt[here] ?? null
  if (!here || !isCase(place)) {
    desk.set({ openedAt: {} })
    return begin(desk, place)
  }
  desk.set({ to: here })
  return here === place.key ? announcePlace(desk, place) : count(desk, subject, code, here)
}

export function askForCaseToCount(desk: Desk): void {
  askForPlace(desk, text('ask.case'), isCase, async (desk, box, code) => {
    await scanForCount(desk, { kind: 'place', place: box }, code)
    const { to } = desk.state
    if (!to || to === box.key) return
    desk.set(({ openedAt }) => ({ openedAt: { ...openedAt, [box.key]: to } }))
    await begin(desk, box)
  })
}

export function closeCountedCase(desk: Desk): void {
  const { to } = desk.state
  if (!to || !isCase(desk.stock.places.get(to)))
    return desk.tell({ tone: 'error', title: text('place.noCaseOpen') })
  const outer = desk.stock.places.get(desk.state.openedAt[to] ?? to)
  if (outer && outer.key !== to) return announcePlace(desk, outer)
  desk.set({ to: null })
  desk.tell({ tone: 'info', title: text('place.caseClosed'), details: [text('ready.count')] })
}
