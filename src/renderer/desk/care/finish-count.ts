import type { StocktakeReview, StocktakeStatusChange } from '@shared/api/stocktakes'
import { byArticle, type Amount } from '@shared/care/case-report'
import { groupBy } from '@shared/iterables'
import { amountIn, lotsLost } from '@shared/scans/debts'
import { placeKey, type PlaceKey } from '@shared/stock/places'
import { askToShare } from '../core/ask'
import type { Desk, DeskStep } from '../core/desk'
import { NO_CONTEXT, type Option } from '../core/desk-state'
import { careText, nameAt, text } from '../core/wording'
import { announcePlace } from './count-stock'

const REVIEW_TIMEOUT_MS = 4_000

type Finds = NonNullable<StocktakeStatusChange['finds']>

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

/** Uncoded pieces that are over make good a loss. If there are several, only a person can say whose. */
function askWhoseFinds(
  desk: Desk,
  [over, ...rest]: Amount[],
  finds: Finds,
  then: (finds: Finds) => Promise<void>,
): void | Promise<void> {
  if (!over) return then(finds)
  const { article_id, amount } = over
  const article = desk.stock.articles.get(article_id)
  const lost = article ? lotsLost(article) : []
  if (amount >= amountIn(lost)) return askWhoseFinds(desk, rest, finds, then)
  const candidates = [...groupBy(lost, (lot) => lot.charged_to ?? undefined)].map(([id, lots]) => ({
    id,
    name: id ? nameAt(desk.stock, placeKey('Event', id)) : text('whose.nobody'),
    limit: amountIn(lots),
  }))
  const question = {
    title: (count: number) => careText('count.whoseFind', { count }),
    subject: article?.name ?? '',
  }
  return askToShare(desk, question, amount, candidates, (shares) => {
    const named = [...shares].map(([event_id, share]) => ({ article_id, event_id, amount: share }))
    return askWhoseFinds(desk, rest, [...finds, ...named], then)
  })
}

export async function finishCount(desk: Desk): Promise<void> {
  const { to: place } = desk.state
  const here = place && desk.stock.places.get(place)
  if (!here) return desk.tell({ tone: 'error', title: careText('count.placeFirst') })
  const review = await fetchReview(desk, place).catch(() => null)
  const end = async (status: 'booked' | 'paused', finds?: Finds): Promise<void> => {
    const body = { place, status, digest: review?.digest, finds }
    await desk.station.request('POST stocktakes/outcome', { body }, null)
    desk.set({ ...NO_CONTEXT, history: [], ...(status === 'booked' && { sheets: {} }) })
    desk.tell({ tone: 'done', title: careText(`count.ended.${status}`), details: [text('ready.count')] })
  }
  const others = [
    { label: careText('goOn'), run: () => announcePlace(desk, here) },
    { label: careText('count.end.paused'), run: () => end('paused') },
  ]
  if (!review)
    return desk.tell({
      tone: 'ask',
      title: careText('count.noReview'),
      details: [careText('count.noReviewHint')],
      question: { choices: others },
    })

  const { differences, uncounted_places } = review
  const uncoded = differences.flatMap(({ article, entity_id, counted, expected }) =>
    article && !entity_id ? [{ article_id: article.id, amount: counted - expected }] : [],
  )
  const booking: Option = {
    label: careText('count.end.booked'),
    async run() {
      await desk.station.catchUp()
      await askWhoseFinds(desk, byArticle(uncoded), [], (finds) => end('booked', finds))
    },
  }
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
