import { sql } from 'kysely'
import type { Overview } from '@shared/api/overview'
import { DAY_MS } from '@shared/durations'
import { sortBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import { OWED } from '@server/ledger/stock/hired-from'

const YEAR_MS = 365 * DAY_MS
const RANKED = 8

/** Among the hire articles that the firm has pieces of. Events count rather than pieces, or cables would always win. */
export async function rankByUse({ db, now }: Reader): Promise<Pick<Overview, 'most_used' | 'least_used'>> {
  const articles = await db
    .selectFrom('articles')
    .select('id')
    .where('archived_at', 'is', null)
    .where('sellable', '=', 0)
    .orderBy('search')
    .execute()
  // In batches, so that scans get through in between.
  const counted = await inBatches(articles, async (batch) => {
    const query = sql<Overview['most_used'][number]>`
      select id, name,
        (select count(*) from event_articles join events on events.id = event_id
          where article_id = articles.id and packed > 0 and status <> 'cancelled' and to_warehouse_id is null
            and window_end > ${now - YEAR_MS}) as events,
        (select coalesce(sum(amount), 0) from entities where article_id = articles.id) - ${OWED} as stock
      from articles where id in (${sql.join(batch.map(({ id }) => id))}) order by search`
    return (await query.execute(db)).rows
  })
  const rows = counted.filter(({ stock }) => stock > 0)
  // Among equals, much use of few pieces ranks highest, and many idle pieces lowest.
  const ranked = sortBy(rows, ({ events, stock }) => [-events, stock])
  const most = ranked
    .slice(0, Math.min(RANKED, Math.ceil(rows.length / 2)))
    .filter(({ events }) => events > 0)
  return {
    most_used: most,
    least_used: most.length > 0 ? ranked.slice(most.length).slice(-RANKED).reverse() : [],
  }
}
