// A stocktake at the desk: a place, then what is in it. A case counts as closed unless it is opened first.
import type { PlaceState } from '@shared/api/replica'
import type { Count, StocktakeReview } from '@shared/api/stocktakes'
import { sum } from '@shared/iterables'
import { hasOnlyCodedPieces } from '@shared/scans/pick-lots'
import { pieceStep, type Subject } from '@shared/scans/plan'
import { holderOf, isAway, isCase, isWithin } from '@shared/stock-view/place-tree'
import { placeType, type PlaceKey } from '@shared/stock/places'
import { randomKey } from '@renderer/device/random-key'
import type { Effect } from '@renderer/station/effects'
import { askForPlace } from '../core/ask'
import type { Desk, DeskStep } from '../core/desk'
import { NO_CONTEXT, type Option } from '../core/desk-state'
import { about, careText, nameOf, text } from '../core/wording'
import { changeSheet, countsIn } from './count-sheet'

const REVIEW_TIMEOUT_MS = 4_000

const isoNow = ({ station }: Desk): string => new Date(station.clock.now).toISOString()

function announce(desk: Desk, place: PlaceState): void {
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
  announce(desk, place)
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
  const body = { key, place, code, amount, counted_at: isoNow(desk) }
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
  if (place.key === to) return announce(desk, place)
  // A case that is not in the open one stands beside it.
  let here = to
  while (here && isCase(places.get(here)) && !isWithin(places, place.parent, here))
    here = desk.state.openedAt[here] ?? null
  if (!here || !isCase(place)) {
    desk.set({ openedAt: {} })
    return begin(desk, place)
  }
  desk.set({ to: here })
  return here === place.key ? announce(desk, place) : count(desk, subject, code, here)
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
  if (outer && outer.key !== to) return announce(desk, outer)
  desk.set({ to: null })
  desk.tell({ tone: 'info', title: text('place.caseClosed'), details: [text('ready.count')] })
}

/** Null unless the server has all of this station's counts and answers soon. */
async function fetchReview(desk: Desk, place: PlaceKey): Promise<StocktakeReview | null> {
  const giveUpAt = Date.now() + REVIEW_TIMEOUT_MS
  const { isOnline, transport } = desk.around
  while (isOnline() && !desk.station.outbox.isEmpty && Date.now() < giveUpAt)
    await new Promise((resolve) => setTimeout(resolve, 50))
  if (!isOnline() || !desk.station.outbox.isEmpty) return null
  const options = { timeout: REVIEW_TIMEOUT_MS }
  const { stocktake_id: id } = await transport('GET stocktakes/counts', { query: { place }, ...options })
  return id ? transport('GET stocktakes/{id}', { params: { id }, ...options }) : null
}

export async function finishCount(desk: Desk): Promise<void> {
  const { to: place } = desk.state
  const here = place && desk.stock.places.get(place)
  if (!here) return desk.tell({ tone: 'error', title: careText('count.placeFirst') })
  const review = await fetchReview(desk, place).catch(() => null)
  const ending = (status: 'booked' | 'paused'): Option => ({
    label: careText(`count.end.${status}`),
    async run({ station }) {
      await station.request(
        'POST stocktakes/outcome',
        { body: { place, status, digest: review?.digest } },
        null,
      )
      desk.set({ ...NO_CONTEXT, history: [] })
      if (status === 'booked') desk.set({ sheets: {} })
      desk.tell({ tone: 'done', title: careText(`count.ended.${status}`), details: [text('ready.count')] })
    },
  })
  const others = [{ label: careText('goOn'), run: () => announce(desk, here) }, ending('paused')]
  if (!review)
    return desk.tell({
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
    desk.tell({
      tone: 'ask',
      title: careText('count.differences', { count: differences.length }),
      details: [careText('count.reallyBook')],
      question: { confirm: booking },
      review,
    })
  }
  desk.tell({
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
    review,
  })
}
