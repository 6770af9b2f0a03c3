import { DateTime } from 'luxon'
import type { Alternatives, AlternativesQuery } from '@shared/api/availability'
import { availabilityOf, withoutEvent, type Period } from '@shared/availability/availability'
import { DAY_MS } from '@shared/durations'
import { completeDates, dateOutOfOrder, mapDates, type EventDates } from '@shared/events/dates'
import { hasDeparted } from '@shared/events/status'
import { mustGet, sortBy } from '@shared/iterables'
import type { Reader } from '@server/base/db/context'
import { isArchived } from '@server/base/db/lists'
import type { Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { readTimeZone } from '@server/base/settings/read-settings'
import { getArticle } from '@server/features/catalog/present-articles'
import { loadSupplies, readClock } from '@server/ledger/availability/load-supplies'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { isArticleVisible } from '@server/ledger/catalog/visibility'
import { findEvent } from '@server/ledger/events/find-event'
import { bookedAmounts, readLines } from '@server/ledger/events/lines'
import { chosenIn, findUnbookable } from './lines/bookable'
import { makeLines } from './lines/make-lines'

const SHOWN_ARTICLES = 3
const SEARCHED_DAYS = 60

type FreeIn = (articleId: number, period: Period) => number

function windowOf(dates: EventDates): Period {
  return { from: dates.shipment_to_start_at, to: dates.shipment_from_end_at }
}

/** Those with the most words of the name in common come first: a 10 m cable is best replaced by a cable. */
async function siblingsOf(reader: Reader, articleId: number): Promise<number[]> {
  const { article_group_id, name, sellable } = await getArticle(reader, articleId)
  if (!article_group_id) return []
  const rows = await reader.db
    .selectFrom('articles')
    .select(['id', 'name'])
    .where((eb) => eb.and({ article_group_id, sellable: sellable ? 1 : 0 }))
    .where('id', '!=', articleId)
    .where(isArchived('articles', false))
    .where(isArticleVisible(reader.actor))
    .orderBy('search')
    .execute()
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? []
  const words = new Set(wordsOf(name))
  return sortBy(rows, (row) => [-wordsOf(row.name).filter((word) => words.has(word)).length]).map(
    ({ id }) => id,
  )
}

/** The nearest fit before and the nearest after. Days are the firm's, so 18:00 stays 18:00 across a clock change. */
async function nearestDates(
  reader: Reader,
  event: Row<'events'>,
  wanted: Map<number, number>,
  freeIn: FreeIn,
): Promise<EventDates[]> {
  if (hasDeparted(event.status)) return []
  const zone = await readTimeZone(reader.db)
  const movedBy = (days: number): EventDates =>
    mapDates(completeDates(event), (at) => DateTime.fromMillis(at, { zone }).plus({ days }).toMillis())
  const fits = (dates: EventDates): boolean =>
    dates.shipment_to_start_at > reader.now &&
    !dateOutOfOrder(dates) &&
    [...wanted].every(([id, amount]) => freeIn(id, windowOf(dates)) >= amount)
  const distances = Array.from({ length: SEARCHED_DAYS }, (_, index) => index + 1)
  const found = [1, -1].flatMap(
    (sign) => distances.map((days) => sign * days).find((days) => fits(movedBy(days))) ?? [],
  )
  return sortBy(found, (days) => [Math.abs(days)]).map(movedBy)
}

export async function findAlternatives(
  reader: Reader,
  eventId: number,
  { article_id, amount, collection_id, collection_amount = 1 }: AlternativesQuery,
): Promise<Alternatives> {
  const event = await findEvent(reader, eventId)
  const siblings = await siblingsOf(reader, article_id)
  const cart = await readLines(reader.db, eventId)
  const bundle = await makeLines(
    reader.db,
    collection_id ? [{ collection_id, amount: collection_amount }] : [],
  )
  const more = (await findUnbookable(reader, chosenIn(bundle))).size > 0 ? [] : bundle
  // The article that was asked for comes first, as it rules most dates out.
  const wanted = new Map([[article_id, amount], ...bookedAmounts([...cart, ...more])])
  wanted.set(article_id, amount)
  const window = windowOf(completeDates(event))
  const reach = (SEARCHED_DAYS + 1) * DAY_MS
  const supplies = new Map([
    ...(await loadSupplies(reader.db, siblings, window)),
    ...(await loadSupplies(reader.db, [...wanted.keys()], {
      from: window.from - reach,
      to: window.to + reach,
    })),
  ])
  const clock = await readClock(reader)
  const freeIn: FreeIn = (id, period) =>
    availabilityOf(withoutEvent(mustGet(supplies, id), eventId), period, clock).available

  const free = siblings
    .map((id) => ({ id, available: freeIn(id, window) - (wanted.get(id) ?? 0) }))
    .filter(({ available }) => available > 0)
    .slice(0, SHOWN_ARTICLES)
  const refs = await loadArticleRefs(
    reader.db,
    free.map(({ id }) => id),
    reader.actor,
  )
  return {
    articles: free.map(({ id, available }) => ({ article: mustGet(refs, id), available })),
    dates: (await nearestDates(reader, event, wanted, freeIn)).map((dates) =>
      mapDates(dates, (at) => iso(at)),
    ),
  }
}
