import { sql } from 'kysely'
import type { Overview } from '@shared/api/overview'
import { sortBy } from '@shared/collections'
import type { Reader } from '../context'

const YEAR_MS = 365 * 86_400_000
const RANKED = 8

/** Among the hire articles that the firm has pieces of. Events count rather than pieces, or cables would always win. */
export async function rankByUse({ db, now }: Reader): Promise<Pick<Overview, 'most_used' | 'least_used'>> {
  const { rows } = await sql<Overview['most_used'][number]>`
    select id, name, coalesce(used.events, 0) as events, owned.stock
    from articles
    join (select article_id, sum(amount) as stock from entities group by article_id) as owned on owned.article_id = articles.id
    left join (
      select article_id, count(*) as events from events join event_articles on event_id = events.id
      where packed > 0 and status <> 'cancelled' and window_end > ${now - YEAR_MS} group by article_id
    ) as used on used.article_id = articles.id
    where archived_at is null and sellable = 0 and owned.stock > 0
    order by search`.execute(db)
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
