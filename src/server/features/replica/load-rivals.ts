// Every job may take the same cables, and a verdict depends only on the jobs around its own time.
import { sql } from 'kysely'
import type { ArticleState, EventState, Tally } from '@shared/api/replica'
import type { Scan } from '@shared/api/scans'
import type { Clock } from '@shared/availability/demand'
import { EVENT_STATUSES, isReserving } from '@shared/events/status'
import { groupBy } from '@shared/iterables'
import { NEEDED_SOON_MS } from '@shared/scans/shortage-notes'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { prepare } from '@server/base/db/prepare'
import { EVENT_COLUMNS, eventOf, LINE_COLUMNS, loadEventStates, type EventHead } from './load-states'

type Line = EventHead & Tally
type Ids = { ids: number[] }

/** Up to this many an article are quicker to load than to choose from. */
const FEW_LINES = 8
const RESERVING = sql.join(EVENT_STATUSES.filter(isReserving).map((status) => sql.lit(status)))
const CUSTOMER = sql`left join customers on customers.id = customer_id`
const HOLDS_SOME = sql`packed <> returned + sold + written_off + missing`

const openLines = (ids: number[]): ReturnType<typeof sql<Line>> => sql<Line>`
  select ${EVENT_COLUMNS}, ${LINE_COLUMNS} from event_articles cross join events ${CUSTOMER}
  where events.id = event_id and article_id in (${sql.join(ids)}) and is_closed = 0`

const selectAll = prepare((_, { ids }: Ids) => openLines(ids))
const selectFirst = prepare(
  (_, { ids, limit }: Ids & { limit: number }) => sql<Line>`${openLines(ids)} limit ${limit}`,
)
const selectHolding = prepare((_, { ids }: Ids) => sql<Line>`${openLines(ids)} and ${HOLDS_SOME}`)
const selectWaiting = prepare(
  (_, { ids, from, to }: Ids & { from: number; to: number }) => sql<Line>`
    select ${EVENT_COLUMNS}, ${LINE_COLUMNS} from events cross join event_articles ${CUSTOMER}
    where status in (${RESERVING}) and window_start >= ${from} and window_start < ${to}
      and event_id = events.id and article_id in (${sql.join(ids)}) and not (${HOLDS_SOME})`,
)

/** Until when the demand for gear changes if it goes onto these events, or comes off them. */
async function endOfChange(db: Db, eventIds: number[], { now, overdueMs }: Clock): Promise<number> {
  const events = await loadEventStates(db, eventIds, [])
  return Math.max(now, ...events.map(({ window_end }) => (window_end > now ? window_end : now + overdueMs)))
}

/** Only those that start before `until` can be affected, and what they lack depends on all that start before they end. */
async function linesAround(db: Db, ids: number[], until: number): Promise<Line[]> {
  const lines = [
    ...(await selectHolding(db, { ids })).rows,
    ...(await selectWaiting(db, { ids, from: Number.MIN_SAFE_INTEGER, to: until })).rows,
  ]
  const to = lines.reduce(
    (end, line) => (line.window_start < until ? Math.max(end, line.window_end) : end),
    until,
  )
  return to > until ? [...lines, ...(await selectWaiting(db, { ids, from: until, to })).rows] : lines
}

/**
 * The open events that the scan may leave short of these articles, or that wait for them, each with only those
 * lines. `eventIds` are those that the gear may come from or go to.
 */
export async function loadRivals(
  db: Db,
  scan: Scan,
  articles: ArticleState[],
  eventIds: number[],
  clock: Clock,
): Promise<EventState[]> {
  const lines = await inBatches(articles, async (batch) => {
    const ids = batch.map(({ id }) => id)
    // What is sold or broken does not come back, so any later event may lack it.
    if (scan.direction === 'defect' || scan.defective || batch.some(({ sellable }) => sellable))
      return (await selectAll(db, { ids })).rows
    const limit = FEW_LINES * ids.length + 1
    const first = (await selectFirst(db, { ids, limit })).rows
    if (first.length < limit) return first
    const isReturn = scan.direction === 'return'
    return linesAround(
      db,
      ids,
      isReturn ? clock.now + NEEDED_SOON_MS : await endOfChange(db, eventIds, clock),
    )
  })
  return [...groupBy(lines, (line) => line.id).values()].map((own) => eventOf(own[0] as EventHead, own))
}
