import type { Overview } from '@shared/api/overview'
import { shortagesIn } from '@shared/availability/availability'
import type { DatedTally } from '@shared/availability/demand'
import { EVENT_STATUSES, isReserving } from '@shared/events/status'
import { groupBy, mustGet, sortBy } from '@shared/iterables'
import { inTurns } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import { loadNames } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { loadSupplies, readClock } from '@server/ledger/availability/load-supplies'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'

const ARTICLES_PER_TURN = 20

interface Shortage {
  articleId: number
  tally: DatedTally
  short: number
}

/** What jobs lack in the whole firm; with `warehouseId`, those that leave from there. */
export async function findShortages(reader: Reader, warehouseId?: number): Promise<Shortage[]> {
  const clock = await readClock(reader)
  const booked = await reader.db
    .selectFrom('events')
    .innerJoin('event_articles', 'event_articles.event_id', 'events.id')
    .select('article_id')
    .distinct()
    .where('status', 'in', EVENT_STATUSES.filter(isReserving))
    .where('window_end', '>', reader.now)
    .execute()
  const shortages: Shortage[] = []
  for await (const turn of inTurns(booked, ARTICLES_PER_TURN)) {
    const ids = turn.map((row) => row.article_id)
    for (const [articleId, supply] of await loadSupplies(reader.db, ids)) {
      const shortOf = shortagesIn(supply, clock)
      for (const tally of supply.tallies) {
        if (tally.to_warehouse_id || (warehouseId && tally.warehouse_id !== warehouseId)) continue
        const short = shortOf(tally)
        if (short > 0) shortages.push({ articleId, tally, short })
      }
    }
  }
  return shortages
}

export async function listShortEvents(reader: Reader): Promise<{ event_id: number; articles: number }[]> {
  const byEvent = groupBy(await findShortages(reader), ({ tally }) => tally.event_id)
  return Array.from(byEvent, ([event_id, lines]) => ({ event_id, articles: lines.length }))
}

/** The booked lines that lack pieces, the soonest first. */
export async function listShortages(
  reader: Reader,
  shown: number,
  warehouseId?: number,
): Promise<Overview['shortages']> {
  const all = await findShortages(reader, warehouseId)
  const first = sortBy(all, ({ tally, articleId }) => [tally.window_start, tally.event_id, articleId]).slice(
    0,
    shown,
  )
  const articles = await loadArticleRefs(
    reader.db,
    first.map(({ articleId }) => articleId),
  )
  const event = await loadNames(
    reader.db,
    'events',
    first.map(({ tally }) => tally.event_id),
  )
  return {
    total: all.length,
    first: first.map(({ articleId, tally, short }) => ({
      event: { id: tally.event_id, name: event(tally.event_id)?.name ?? '' },
      from: iso(tally.window_start),
      article: mustGet(articles, articleId),
      short,
    })),
  }
}
