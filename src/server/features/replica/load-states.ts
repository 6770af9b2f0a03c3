// Articles, pieces and events in the shape that verdicts are made from.
import { sql, type Expression } from 'kysely'
import type { ArticleState, Tally, EventState, Loss, PieceState } from '@shared/api/replica'
import { NEVER_DUE } from '@shared/care/inspections'
import { groupBy } from '@shared/iterables'
import { placeKey, type PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { prepare, prepareByIds } from '@server/base/db/prepare'
import type { Row } from '@server/base/db/records'
import { loadHires } from '@server/ledger/availability/load-hires'
import { BLOCKED_OUT, USABLE } from '@server/ledger/availability/load-supplies'
import { loadAllLots, type ArticleLot, type LotOwner } from './load-lots'

type ArticleRow = Pick<
  Row<'articles'>,
  'id' | 'name' | 'code' | 'icon' | 'weight' | 'sellable' | 'preferred_shelf_ids' | 'default_container_ids'
> &
  Pick<ArticleState, 'group_id' | 'usable' | 'inspection_months'> & {
    some_piece: number | null
    some_hire: number | null
    refuses_due: string | null
  }

function containerKeys(json: string): PlaceKey[] {
  return (JSON.parse(json) as number[]).map((id) => placeKey('Container', id))
}

type Ids = { ids: number[] }

const selectArticles = prepareByIds(
  (ids: number[]) => sql<ArticleRow>`
    select id, name, code, icon, weight, sellable, preferred_shelf_ids, default_container_ids, article_group_id as group_id,
      ${USABLE} as usable, inspection_months,
      (select value from settings where key = 'general.refuseDueInspections') as refuses_due,
      (select id from entities where article_id = articles.id and entities.code is not null and amount > 0 limit 1) as some_piece,
      (select subhire_id from subhire_lines where article_id = articles.id and is_open = 1 limit 1) as some_hire
    from articles where id in (${sql.join(ids)})`,
)

async function loadLosses(db: Db, articleIds: number[]): Promise<(Loss & { article_id: number })[]> {
  if (articleIds.length === 0) return []
  const rows = await db
    .selectFrom('losses')
    .select(['article_id', 'event_id', 'container as case', 'missing as amount', 'was_defective'])
    .where('article_id', 'in', articleIds)
    .where(sql<boolean>`missing > 0 and entity_id is null`)
    .orderBy('id')
    .execute()
  return rows.map((row) => ({ ...row, was_defective: row.was_defective === 1 }))
}

export function loadArticleStates(
  db: Db,
  articleIds: number[],
  loadLots: (db: Db, articles: LotOwner[]) => Promise<ArticleLot[]> = loadAllLots,
): Promise<ArticleState[]> {
  return inBatches(articleIds, async (ids) => {
    const articles = await selectArticles(db, ids)
    const owners = articles.map((row) => ({
      id: row.id,
      preferred_shelves: containerKeys(row.preferred_shelf_ids),
    }))
    const lots = owners.length > 0 ? await loadLots(db, owners) : []
    const lotsOf = groupBy(lots, (lot) => lot.article_id)
    const missed = lots.filter((lot) => lot.condition === 'missing').map((lot) => lot.article_id)
    const lossesOf = groupBy(await loadLosses(db, missed), (loss) => loss.article_id)
    const hiresOf = await loadHires(
      db,
      articles.flatMap((row) => (row.some_hire ? row.id : [])),
    )
    return articles.map((row) => ({
      id: row.id,
      name: row.name,
      code: row.code,
      icon: row.icon,
      weight: row.weight,
      group_id: row.group_id,
      usable: row.usable,
      ...(row.some_hire && { hires: hiresOf(row.id) }),
      inspection_months: row.inspection_months,
      sellable: row.sellable === 1,
      preferred_shelves: containerKeys(row.preferred_shelf_ids),
      default_containers: containerKeys(row.default_container_ids),
      refuses_due: row.refuses_due === '1',
      has_pieces: row.some_piece !== null,
      lots: (lotsOf.get(row.id) ?? []).map(({ article_id, ...lot }) => lot),
      losses: (lossesOf.get(row.id) ?? []).map(({ article_id, ...loss }) => loss),
    }))
  })
}

const SELECT_PIECES = sql.raw(`
  select id, article_id, code, place, condition, last_shelf, moved_at, moved_by, inspection_result, inspection_due_at,
    inspected_on, has_defect, serial_number, subhire_id
  from entities where code is not null`)

type PieceRow = Omit<PieceState, 'has_defect'> & Pick<Row<'entities'>, 'has_defect'>
const pieceOf = (row: PieceRow): PieceState => ({
  ...row,
  has_defect: row.has_defect === 1,
  ...(row.subhire_id && { inspection_due_at: NEVER_DUE }),
})

const selectPiecesById = prepareByIds(
  (ids: number[]) => sql<PieceRow>`${SELECT_PIECES} and id in (${sql.join(ids)})`,
)

export async function loadPieceStates(db: Db, pieceIds: number[]): Promise<PieceState[]> {
  return (await selectPiecesById(db, pieceIds)).map(pieceOf)
}

/** `rest` is the condition, and may end in an order and a limit. */
export async function selectPieces(db: Db, rest: Expression<unknown>): Promise<PieceState[]> {
  return (await sql<PieceRow>`${SELECT_PIECES} and ${rest}`.execute(db)).rows.map(pieceOf)
}

export type EventHead = Omit<EventState, 'lines' | 'truck_mates'>
type LineRow = Tally & { event_id: number }

export const EVENT_COLUMNS = sql.raw(
  'events.id, events.name, customers.name as customer_name, status, start_at, end_at, window_start, window_end, events.warehouse_id, to_warehouse_id',
)
export const LINE_COLUMNS = sql`article_id, booked, packed, returned, sold, written_off, missing, reserved_revision,
  ${BLOCKED_OUT} as blocked_out`

function tallyOf(row: Tally): Tally {
  const { article_id, booked, packed, returned, sold, written_off, missing, reserved_revision, blocked_out } =
    row
  return { article_id, booked, packed, returned, sold, written_off, missing, reserved_revision, blocked_out }
}

export function eventOf(row: EventHead, lines: Tally[] = []): EventState {
  const { id, name, customer_name, status, start_at, end_at, window_start, window_end } = row
  return {
    id,
    name,
    customer_name,
    status,
    start_at,
    end_at,
    window_start,
    window_end,
    warehouse_id: row.warehouse_id,
    to_warehouse_id: row.to_warehouse_id,
    lines: lines.map(tallyOf),
  }
}

const selectEvents = prepareByIds(
  (ids: number[]) => sql<EventHead & Pick<Row<'events'>, 'truck_mates'>>`
    select ${EVENT_COLUMNS}, truck_mates from events left join customers on customers.id = customer_id
    where events.id in (${sql.join(ids)})`,
)
const selectLines = prepare(
  (_, { ids, articleIds }: Ids & { articleIds: number[] | undefined }) => sql<LineRow>`
    select event_id, ${LINE_COLUMNS} from event_articles
    where event_id in (${sql.join(ids)}) ${articleIds ? sql`and article_id in (${sql.join(articleIds)})` : sql``}`,
)

/** With `articleIds`, each event has only its lines for those. */
export function loadEventStates(db: Db, eventIds: number[], articleIds?: number[]): Promise<EventState[]> {
  return inBatches(eventIds, async (ids) => {
    const events = await selectEvents(db, ids)
    const lines = articleIds?.length === 0 ? [] : (await selectLines(db, { ids, articleIds })).rows
    const linesOf = groupBy(lines, (line) => line.event_id)
    return events.map((event) => ({
      ...eventOf(event, linesOf.get(event.id)),
      truck_mates: JSON.parse(event.truck_mates),
    }))
  })
}
