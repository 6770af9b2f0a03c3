// A stocktake at the desk: a place, then what is in it. A case counts as closed unless it is opened first.
import { create } from 'zustand'
import type { PlaceState } from '@shared/api/replica'
import type { Count, StocktakeReview } from '@shared/api/stocktakes'
import { sum } from '@shared/iterables'
import { hasOnlyCodedPieces } from '@shared/scans/pick-lots'
import { pieceStep, type Subject } from '@shared/scans/plan'
import { holderOf, isAway, isCase, isWithin } from '@shared/stock-view/place-tree'
import { placeType, type PlaceKey } from '@shared/stock/places'
import { api } from '@renderer/api/api'
import { randomKey } from '@renderer/device/random-key'
import { useSession } from '@renderer/session/session'
import type { Effect } from '@renderer/station/effects'
import { askForPlace } from '../choose-place'
import {
  careText,
  NO_CONTEXT,
  tell,
  tellUnbooked,
  text,
  useDesk,
  type Desk,
  type DeskStep,
  type Option,
} from '../desk-state'
import { about, nameOf } from '../wording'
import { changeSheet, countsIn, useCountSheets } from './count-sheet'

const REVIEW_TIMEOUT_MS = 4_000

/** The differences on screen, for as long as the question about them stands. */
export const useReview = create<{ review: StocktakeReview | null; answerId: number | null }>(() => ({
  review: null,
  answerId: null,
}))

/** Where each opened case was opened. */
const openedAt = new Map<PlaceKey, PlaceKey>()

const isoNow = ({ station }: Desk): string => new Date(station.clock.now).toISOString()

function announce(place: PlaceState): void {
  useDesk.setState({ to: place.key, amount: null })
  const next = careText(placeType(place.key) === 'Warehouse' ? 'count.nextShelf' : 'count.next')
  tell({ tone: 'info', title: careText('count.here'), subject: nameOf(place), details: [next] })
}

async function begin(desk: Desk, place: PlaceState): Promise<void> {
  if (isAway(holderOf(desk.stock.places, place.key)))
    return tellUnbooked(desk, { tone: 'error', title: careText('count.notHere'), subject: nameOf(place) })
  await desk.station.request(
    'POST stocktakes',
    { body: { place: place.key, begun_at: isoNow(desk) } },
    null,
    { isScan: true },
  )
  announce(place)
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
  return recorded && text('liesAt', { place: nameOf(recorded) })
}

async function count(desk: Desk, subject: Subject, code: string, place: PlaceKey): Promise<void> {
  const entry = countOf(subject, useDesk.getState().amount ?? 1)
  const { key, entity_id, container, amount } = entry
  useDesk.setState({ amount: null })
  if (subject.kind === 'article' && hasOnlyCodedPieces(subject.article))
    return tellUnbooked(desk, { tone: 'error', title: text('result.needs_piece_code'), ...about(subject) })
  if (subject.kind === 'piece' && !subject.piece.place)
    return tellUnbooked(desk, {
      tone: 'error',
      title: text('result.no_stock'),
      ...about(subject),
      details: [text('cause.left_the_firm')],
    })

  // A repeat is sent all the same: the piece may have been counted somewhere else in between.
  const isRepeat =
    subject.kind !== 'article' &&
    countsIn(place).some((other) => other.entity_id === entity_id && other.container === container)
  const remark = remarkOn(desk, subject, place)
  const piece = subject.kind === 'piece' ? subject.piece : undefined
  const found: Effect | null =
    piece?.place && piece.condition === 'missing'
      ? { kind: 'steps', steps: [pieceStep(piece, piece.place, place)] }
      : null
  const body = { key, place, code, amount, counted_at: isoNow(desk) }
  await desk.station.request('POST stocktakes/counts', { body }, found, { isScan: true })
  changeSheet(place, ({ own }) => ({ own: [...own, entry] }))

  const takeBack: DeskStep = async ({ station }) => {
    await station.request('POST stocktakes/withdrawals', { body: { place, key } }, null)
    changeSheet(place, ({ withdrawn }) => ({ withdrawn: [...withdrawn, key] }))
  }
  const total = sum(countsIn(place), (other) => (other.article_id === entry.article_id ? other.amount : 0))
  tell(
    {
      tone: isRepeat ? 'info' : remark ? 'warn' : 'done',
      title: careText(isRepeat ? 'count.already' : 'count.counted'),
      ...about(subject, amount),
      details: [...(remark ? [remark] : []), ...(container ? [careText('count.closedCase')] : [])],
      progress: container ? undefined : String(total),
    },
    { at: desk.station.clock.now, booking: null, takeBack },
  )
}

export function scanForCount(desk: Desk, subject: Subject, code: string): void | Promise<void> {
  const { to } = useDesk.getState()
  const { places } = desk.stock
  if (subject.kind !== 'place')
    return to
      ? count(desk, subject, code, to)
      : tellUnbooked(desk, { tone: 'error', title: careText('count.placeFirst'), ...about(subject) })

  const { place } = subject
  if (place.key === to) return announce(place)
  // A case that is not in the open one stands beside it.
  let here = to
  while (here && isCase(places.get(here)) && !isWithin(places, place.parent, here))
    here = openedAt.get(here) ?? null
  if (!here || !isCase(place)) {
    openedAt.clear()
    return begin(desk, place)
  }
  useDesk.setState({ to: here })
  return here === place.key ? announce(place) : count(desk, subject, code, here)
}

export function askForCaseToCount(): void {
  askForPlace(text('ask.case'), isCase, async (desk, box, code) => {
    await scanForCount(desk, { kind: 'place', place: box }, code)
    const { to } = useDesk.getState()
    if (!to || to === box.key) return
    openedAt.set(box.key, to)
    await begin(desk, box)
  })
}

export function closeCountedCase({ stock }: Desk): void {
  const { to } = useDesk.getState()
  if (!to || !isCase(stock.places.get(to))) return tell({ tone: 'error', title: text('place.noCaseOpen') })
  const outer = stock.places.get(openedAt.get(to) ?? to)
  if (outer && outer.key !== to) return announce(outer)
  useDesk.setState({ to: null })
  tell({ tone: 'info', title: text('place.caseClosed'), details: [text('ready.count')] })
}

/** Null unless the server has all of this station's counts and answers soon. */
async function fetchReview({ station }: Desk, place: PlaceKey): Promise<StocktakeReview | null> {
  const giveUpAt = Date.now() + REVIEW_TIMEOUT_MS
  const isOnline = (): boolean => useSession.getState().isOnline
  while (isOnline() && !station.outbox.isEmpty && Date.now() < giveUpAt)
    await new Promise((resolve) => setTimeout(resolve, 50))
  if (!isOnline() || !station.outbox.isEmpty) return null
  const options = { quiet: true, timeout: REVIEW_TIMEOUT_MS }
  const { stocktake_id: id } = await api('GET stocktakes/counts', { query: { place }, ...options })
  return id ? api('GET stocktakes/{id}', { params: { id }, ...options }) : null
}

export async function finishCount(desk: Desk): Promise<void> {
  const { to: place } = useDesk.getState()
  const here = place && desk.stock.places.get(place)
  if (!here) return tell({ tone: 'error', title: careText('count.placeFirst') })
  const review = await fetchReview(desk, place).catch(() => null)
  const ending = (status: 'booked' | 'paused'): Option => ({
    label: careText(`count.end.${status}`),
    async run({ station }) {
      await station.request(
        'POST stocktakes/outcome',
        { body: { place, status, digest: review?.digest } },
        null,
      )
      useDesk.setState({ ...NO_CONTEXT, history: [] })
      if (status === 'booked') useCountSheets.setState({}, true)
      tell({ tone: 'done', title: careText(`count.ended.${status}`), details: [text('ready.count')] })
    },
  })
  const others = [{ label: careText('goOn'), run: () => announce(here) }, ending('paused')]
  if (!review)
    return tell({
      tone: 'ask',
      title: careText('count.noReview'),
      details: [careText('count.noReviewHint')],
      question: { choices: others },
    })

  const { differences, uncounted_places } = review
  const booking = ending('booked')
  // One stray digit must not correct a whole warehouse.
  const askToBook: DeskStep = () => {
    if (differences.length === 0) return booking.run(desk)
    tell({
      tone: 'ask',
      title: careText('count.differences', { count: differences.length }),
      details: [careText('count.reallyBook')],
      question: { confirm: booking },
    })
    useReview.setState({ answerId: useDesk.getState().answer?.id ?? null })
  }
  tell({
    tone: 'ask',
    title: careText('count.differences', { count: differences.length }),
    subject: careText('count.of', {
      place: review.place.type === 'Container' ? review.place.code : review.place.name,
    }),
    details:
      uncounted_places.length > 0
        ? [careText('count.uncountedNote', { count: uncounted_places.length })]
        : [],
    question: { choices: [...others, { label: booking.label, run: askToBook }] },
  })
  useReview.setState({ review, answerId: useDesk.getState().answer?.id ?? null })
}
