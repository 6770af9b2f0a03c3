// Articles, pieces and events in the shape that verdicts are made from.
import { sql, type Expression } from 'kysely'
import type { ArticleState, EventLine, EventState, Lot, PieceState } from '@shared/api/replica'
import { groupBy } from '@shared/collections'
import { placeKey, type PlaceKey } from '@shared/stock/places'
import { BLOCKED_OUT, USABLE } from '../availability/load-supplies'
import { inBatches } from '../db/batches'
import type { Db } from '../db/driver'
import type { Row } from '../db/records'

type ArticleRow = Pick<
  Row<'articles'>,
  'id' | 'name' | 'code' | 'icon' | 'weight' | 'sellable' | 'preferred_shelf_ids' | 'default_container_ids'
> &
  Pick<ArticleState, 'group_id' | 'usable' | 'inspection_months'> & {
    some_piece: number | null
    refuses_due: string | null
  }

function containerKeys(json: string): PlaceKey[] {
  return (JSON.parse(json) as number[]).map((id) => placeKey('Container', id))
}

export function loadArticleStates(db: Db, articleIds: number[]): Promise<ArticleState[]> {
  return inBatches(articleIds, async (batch) => {
    const ids = sql.join(batch)
    const articles = await sql<ArticleRow>`
      select id, name, code, icon, weight, sellable, preferred_shelf_ids, default_container_ids, article_group_id as group_id,
        ${USABLE} as usable, inspection_months,
        (select value from settings where key = 'general.refuseDueInspections') as refuses_due,
        (select id from entities where article_id = articles.id and entities.code is not null and amount > 0 limit 1) as some_piece
      from articles where id in (${ids})`.execute(db)
    const lots = await sql<Lot & { article_id: number }>`
      select article_id, place, condition, amount, last_shelf from entities
      where article_id in (${ids}) and code is null order by article_id, place, condition`.execute(db)
    const lotsOf = groupBy(lots.rows, (lot) => lot.article_id)
    return articles.rows.map(({ preferred_shelf_ids, default_container_ids, some_piece, ...row }) => ({
      ...row,
      sellable: row.sellable === 1,
      preferred_shelves: containerKeys(preferred_shelf_ids),
      default_containers: containerKeys(default_container_ids),
      refuses_due: row.refuses_due === '1',
      has_pieces: some_piece !== null,
      lots: (lotsOf.get(row.id) ?? []).map(({ article_id, ...lot }) => lot),
    }))
  })
}

/** `rest` is the condition, and may end in an order and a limit. */
export async function selectPieces(db: Db, rest: Expression<unknown>): Promise<PieceState[]> {
  const { rows } = await sql<PieceState>`
    select id, article_id, code, place, condition, last_shelf, moved_at, moved_by, inspection_result, inspection_due_at from entities
    where code is not null and ${rest}`.execute(db)
  return rows
}

/** With `articleIds`, each event has only its lines for those. */
export async function loadEventStates(
  db: Db,
  eventIds: number[],
  articleIds?: number[],
): Promise<EventState[]> {
  return inBatches(eventIds, async (batch) => {
    const ids = sql.join(batch)
    const events = await sql<Omit<EventState, 'lines'>>`
      select events.id, events.name, customers.name as customer_name, status, start_at, end_at, window_start, window_end
      from events left join customers on customers.id = customer_id where events.id in (${ids})`.execute(db)
    const only = articleIds ? sql`and article_id in (${sql.join([0, ...articleIds])})` : sql``
    const lines = await sql<EventLine & { event_id: number }>`
      select event_id, article_id, booked, packed, returned, sold, written_off, missing, reserved_revision, ${BLOCKED_OUT} as blocked_out
      from event_articles where event_id in (${ids}) ${only}`.execute(db)
    const linesOf = groupBy(lines.rows, (line) => line.event_id)
    return events.rows.map((event) => ({
      ...event,
      lines: (linesOf.get(event.id) ?? []).map(({ event_id, ...line }) => line),
    }))
  })
}
