import { sql } from 'kysely'
import type { ReplicaIds, ReplicaRecords } from '@shared/api/replica'
import type { Changes } from '@shared/changes'
import { distinct, groupBy } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import type { PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import { countRows } from '@server/base/db/count-rows'
import type { Db } from '@server/base/db/driver'
import { refuse } from '@server/base/errors'
import { KEPT_REVISIONS } from '@server/features/system/housekeeping'
import { placesByKey } from '@server/ledger/places/load-places'
import { loadArticleStates, loadEventStates, loadPieceStates } from './load-states'
import { withPlans } from './with-plans'
import { withSites, withTrips } from './with-trips'

/** Small enough that a screen waiting behind one page is not felt. */
const PAGE_SIZES = { articles: 500, pieces: 2_000, places: 1_000, events: 50 }
const PARTS = ['places', 'articles', 'events', 'pieces'] as const
type Part = (typeof PARTS)[number]

const noIds = (): ReplicaIds => ({ articles: [], pieces: [], places: [], events: [] })

async function withKeys<State, Id extends number | PlaceKey>(
  db: Db,
  column: 'article_id' | 'entity_id' | 'place',
  states: State[],
  idOf: (state: State) => Id,
): Promise<(State & { keys: string[] })[]> {
  const rows = await inBatches(states.map(idOf), async (ids) => {
    const query = sql<{
      key: string
      owner: Id
    }>`select key, ${sql.ref(column)} as owner from codes where ${sql.ref(column)} in (${sql.join(ids)})`
    return (await query.execute(db)).rows
  })
  const codes = groupBy(rows, (row) => row.owner)
  return states.map((state) => ({ ...state, keys: codes.get(idOf(state))?.map((row) => row.key) ?? [] }))
}

async function loadRecords(db: Db, ids: ReplicaIds): Promise<ReplicaRecords> {
  const pieces = await loadPieceStates(db, ids.pieces)
  const places = await placesByKey(db, ids.places)
  return {
    articles: await withKeys(
      db,
      'article_id',
      await loadArticleStates(db, ids.articles),
      (article) => article.id,
    ),
    pieces: await withKeys(db, 'entity_id', pieces, (piece) => piece.id),
    places: await withKeys(
      db,
      'place',
      places.map(({ path, holder, ...place }) => place),
      (place) => place.key,
    ),
    events: await withPlans(
      db,
      await withSites(db, await withTrips(db, await loadEventStates(db, ids.events))),
    ),
  }
}

async function idsAfter(db: Db, part: Part, after: string): Promise<(number | string)[]> {
  const id = Number(after) || 0
  const query = {
    places: sql`select key as id from places where key > ${after}`,
    articles: sql`select id from articles where id > ${id}`,
    events: sql`select id from events where id > ${id} and status <> 'closed' and archived_at is null`,
    pieces: sql`select id from entities where id > ${id} and code is not null`,
  }[part]
  const { rows } = await sql<{ id: number | string }>`${query} order by 1 limit ${PAGE_SIZES[part]}`.execute(
    db,
  )
  return rows.map((row) => row.id)
}

/** Enough to show how far a station has come. */
export async function countRecords(db: Db): Promise<number> {
  const { rows } = await sql<{ total: number }>`select count(*) as total from places`.execute(db)
  return (rows[0]?.total ?? 0) + (await countRows(db, 'articles')) + (await countRows(db, 'pieces'))
}

/** A cursor is a part and the last id that the station has of it. */
export async function loadPage(
  db: Db,
  cursor = `${PARTS[0]} `,
): Promise<{ records: ReplicaRecords; next: string | null }> {
  const [name, after = ''] = cursor.split(' ')
  const part = PARTS.find((candidate) => candidate === name)
  if (!part || !/^[\w:]{0,30}$/.test(after) || Number(after) > Number.MAX_SAFE_INTEGER)
    throw refuse('fields:invalid', {}, 'cursor')
  const ids = await idsAfter(db, part, after)
  const nextPart = PARTS[PARTS.indexOf(part) + 1]
  const next = ids.length === PAGE_SIZES[part] ? `${part} ${ids.at(-1)}` : nextPart ? `${nextPart} ` : null
  return { records: await loadRecords(db, { ...noIds(), [part]: ids }), next }
}

/** The records changed after `since`, up to `until`; null if that is no longer known, or too much. */
export async function loadChanged(
  db: Db,
  since: number,
  until: number,
  also = noIds(),
): Promise<ReplicaRecords | null> {
  if (since > until || until - since > KEPT_REVISIONS) return null
  const rows = await db.selectFrom('revisions').select('changes').where('revision', '>', since).execute()
  const changes: Changes[] = rows.map((row) => JSON.parse(row.changes))
  const idsOf = (part: Part): unknown[] =>
    distinct([...also[part], ...changes.flatMap((change) => change[part] ?? [])])
  const ids = Object.fromEntries(PARTS.map((part) => [part, idsOf(part)])) as ReplicaIds
  return Object.values(ids).flat().length > LIMITS.changedRecords ? null : loadRecords(db, ids)
}
