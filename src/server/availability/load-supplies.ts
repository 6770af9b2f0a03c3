import { sql } from 'kysely'
import type { Claim, Clock, Supply } from '@shared/availability/demand'
import { groupBy } from '@shared/collections'
import type { Reader } from '../context'
import { inBatches } from '../db/batches'
import type { Db } from '../db/driver'
import { readOverdueDays } from '../settings/read-settings'

const DAY_MS = 86_400_000

/** For a row of `articles`: all pieces, less those held by people and those blocked. */
export const USABLE = sql.raw<number>(`(select coalesce(sum(amount), 0) from entities
  where entities.article_id = articles.id and condition = 'ok' and place not like 'User:%'
    and place not in (select key from places where holder > 'User:' and holder < 'User;' and parent is not null))`)

/** For a row of `event_articles`. */
export const BLOCKED_OUT =
  sql.raw<number>(`case when packed = returned + sold + written_off + missing then 0 else
  (select coalesce(sum(amount), 0) from entities join places on places.key = entities.place
    where entities.article_id = event_articles.article_id and condition <> 'ok' and places.holder = 'Event:' || event_articles.event_id) end`)

export type ArticleClaim = Claim & { article_id: number }

export async function readClock({ db, now }: Pick<Reader, 'db' | 'now'>): Promise<Clock> {
  return { now, overdueMs: (await readOverdueDays(db)) * DAY_MS }
}

/** What the events that are not closed have booked and taken of these articles. */
export function loadClaims(db: Db, articleIds: number[]): Promise<ArticleClaim[]> {
  return inBatches(articleIds, async (ids) => {
    const { rows } = await sql<ArticleClaim>`
      select event_id, article_id, booked, packed, returned, sold, written_off, missing, reserved_revision,
        ${BLOCKED_OUT} as blocked_out, status, window_start, window_end
      from event_articles join events on events.id = event_id
      where article_id in (${sql.join(ids)}) and is_closed = 0`.execute(db)
    return rows
  })
}

export async function loadSupplies(db: Db, articleIds: number[]): Promise<Map<number, Supply>> {
  const articles = await inBatches(articleIds, (ids) =>
    db
      .selectFrom('articles')
      .select(['id', 'sellable', USABLE.as('usable')])
      .where('id', 'in', ids)
      .execute(),
  )
  const claims = groupBy(await loadClaims(db, articleIds), (claim) => claim.article_id)
  return new Map(
    articles.map(({ id, usable, sellable }) => [
      id,
      { usable, sellable: sellable === 1, claims: claims.get(id) ?? [] },
    ]),
  )
}
