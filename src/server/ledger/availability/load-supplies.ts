import { sql } from 'kysely'
import type { Period } from '@shared/availability/availability'
import type { DatedTally, Clock, Supply } from '@shared/availability/demand'
import { DAY_MS } from '@shared/durations'
import { EVENT_STATUSES } from '@shared/events/status'
import { groupBy, sum } from '@shared/iterables'
import { owedOf } from '@shared/subhires/status'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { readOverdueDays } from '@server/base/settings/read-settings'
import { loadHires } from './load-hires'

/** For a row of `articles`: all pieces, less those held by people and those blocked. */
export const USABLE = sql.raw<number>(`(select coalesce(sum(amount), 0) from entities
  where entities.article_id = articles.id and condition = 'ok' and place not like 'User:%'
    and place not in (select key from places where holder > 'User:' and holder < 'User;' and parent is not null))`)

const HOLDS_NOTHING = sql.raw('(packed = returned + sold + written_off + missing)')

/** For a row of `event_articles`. */
export const BLOCKED_OUT = sql<number>`case when ${HOLDS_NOTHING} then 0 else
  (select coalesce(sum(amount), 0) from entities join places on places.key = entities.place
    where entities.article_id = event_articles.article_id and condition <> 'ok' and places.holder = 'Event:' || event_articles.event_id) end`

type ArticleTally = DatedTally & { article_id: number }

export async function readClock({ db, now }: Pick<Reader, 'db' | 'now'>): Promise<Clock> {
  return { now, overdueMs: (await readOverdueDays(db)) * DAY_MS }
}

const SELECT_TALLIES = sql`
  select event_id, article_id, booked, packed, returned, sold, written_off, missing, reserved_revision,
    ${BLOCKED_OUT} as blocked_out, status, window_start, window_end, warehouse_id, to_warehouse_id`
const OPEN_STATUSES = sql.join(
  EVENT_STATUSES.filter((status) => status !== 'closed').map((status) => sql.lit(status)),
)
/** For more articles than this, an event's lines are read through rather than looked up one by one. */
const LOOKED_UP = 100

/**
 * What the events that are not closed have booked and taken of these articles. With `period`, those are left out
 * that hold nothing and lie outside it. An article that every job takes has far more lines than a period has
 * events, so the query then starts from the events.
 */
function loadTallies(db: Db, articleIds: number[], period?: Period): Promise<ArticleTally[]> {
  return inBatches(articleIds, async (batch) => {
    const ids = sql.join(batch)
    const byArticle = sql<ArticleTally>`${SELECT_TALLIES} from event_articles cross join events
      where events.id = event_id and article_id in (${ids}) and is_closed = 0`
    if (!period) return (await byArticle.execute(db)).rows
    const { rows } = await sql<ArticleTally>`
      ${byArticle} and packed <> returned + sold + written_off + missing
      union all ${SELECT_TALLIES} from events cross join event_articles
      where status in (${OPEN_STATUSES}) and window_end > ${period.from} and window_start < ${period.to}
        and event_id = events.id and ${sql.raw(batch.length > LOOKED_UP ? '+' : '')}article_id in (${ids})
        and ${HOLDS_NOTHING}`.execute(db)
    return rows
  })
}

/** The transfers that hold nothing yet and end between two instants. They change for good what lies where. */
export function loadTransferTallies(
  db: Db,
  articleIds: number[],
  { from, to }: Period,
): Promise<ArticleTally[]> {
  return inBatches(articleIds, async (ids) => {
    const { rows } = await sql<ArticleTally>`${SELECT_TALLIES} from events cross join event_articles
      where to_warehouse_id is not null and window_end > ${from} and window_end <= ${to}
        and event_id = events.id and article_id in (${sql.join(ids)}) and is_closed = 0 and ${HOLDS_NOTHING}`.execute(
      db,
    )
    return rows
  })
}

/** By article, what one event alone demands, as if there were no stock. */
export async function loadOwnDemand(db: Db, eventId: number): Promise<Map<number, Supply>> {
  const { rows } = await sql<ArticleTally & { sellable: number }>`
    ${SELECT_TALLIES}, (select sellable from articles where articles.id = article_id) as sellable
    from events join event_articles on events.id = event_id where events.id = ${eventId} and is_closed = 0`.execute(
    db,
  )
  return new Map(
    rows.map((row) => [row.article_id, { usable: 0, sellable: row.sellable === 1, tallies: [row] }]),
  )
}

/** With `period`, the supplies hold only what bears on the availability in it. */
export async function loadSupplies(
  db: Db,
  articleIds: number[],
  period?: Period,
): Promise<Map<number, Supply>> {
  const articles = await inBatches(articleIds, (ids) =>
    db
      .selectFrom('articles')
      .select(['id', 'sellable', USABLE.as('usable')])
      .where('id', 'in', ids)
      .execute(),
  )
  const idsOf = (sellable: number): number[] =>
    articles.filter((article) => article.sellable === sellable).map(({ id }) => id)
  // What is sold does not come back, so its tallies bear on every period.
  const found = [...(await loadTallies(db, idsOf(0), period)), ...(await loadTallies(db, idsOf(1)))]
  const tallies = groupBy(found, (tally) => tally.article_id)
  const hiresOf = await loadHires(db, articleIds)
  return new Map(
    articles.map(({ id, usable, sellable }) => {
      const hires = hiresOf(id)
      const own = usable - sum(hires, owedOf)
      return [id, { usable: own, sellable: sellable === 1, tallies: tallies.get(id) ?? [], hires }]
    }),
  )
}
