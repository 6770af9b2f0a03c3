import { sql } from 'kysely'
import type { Period } from '@shared/availability/availability'
import type { DatedTally, Clock, Supply } from '@shared/availability/demand'
import { DAY_MS } from '@shared/durations'
import { groupBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { readOverdueDays } from '@server/base/settings/read-settings'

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

/**
 * What the events that are not closed have booked and taken of these articles. With `period`, those are left out
 * that hold nothing and lie outside it.
 */
function loadTallies(db: Db, articleIds: number[], period?: Period): Promise<ArticleTally[]> {
  const only = period
    ? sql`and (window_start < ${period.to} and window_end > ${period.from} or not ${HOLDS_NOTHING})`
    : sql``
  return inBatches(articleIds, async (ids) => {
    const { rows } = await sql<ArticleTally>`
      select event_id, article_id, booked, packed, returned, sold, written_off, missing, reserved_revision,
        ${BLOCKED_OUT} as blocked_out, status, window_start, window_end
      from event_articles join events on events.id = event_id
      where article_id in (${sql.join(ids)}) and is_closed = 0 ${only}`.execute(db)
    return rows
  })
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
  return new Map(
    articles.map(({ id, usable, sellable }) => [
      id,
      { usable, sellable: sellable === 1, tallies: tallies.get(id) ?? [] },
    ]),
  )
}
