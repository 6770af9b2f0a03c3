import { sql } from 'kysely'
import type { ListQuery, Page } from '@shared/api/fields'
import type { Difference, Stocktake, StocktakeReview } from '@shared/api/stocktakes'
import { mustGet, sortBy } from '@shared/iterables'
import { optionalPlaceRef, placeRefOf } from '@shared/stock-view/place-tree'
import type { Db } from '@server/base/db/driver'
import { listPage, type ListRules } from '@server/base/db/lists'
import { loadNames, type Row } from '@server/base/db/records'
import { loadSenders } from '@server/base/db/senders'
import { iso } from '@server/base/db/tables/columns'
import { notFound } from '@server/base/errors'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { loadPlaces } from '@server/ledger/places/load-places'
import { findDifferences, type Comparison } from './find-differences'

export type Outcome = Omit<StocktakeReview, keyof Stocktake>

/** A coded piece counts once, however often it was scanned. */
const PIECES_COUNTED = sql<number>`count(distinct entity_id)
  + coalesce(sum(case when entity_id is null and container is null then amount else 0 end), 0)`

async function presentStocktakes(db: Db, rows: Row<'stocktakes'>[]): Promise<Stocktake[]> {
  const places = await loadPlaces(
    db,
    rows.map((row) => row.place),
  )
  const user = await loadNames(
    db,
    'users',
    rows.map((row) => row.started_by_id),
  )
  const totals = await db
    .selectFrom('stocktake_counts')
    .select(['stocktake_id', PIECES_COUNTED.as('pieces')])
    .where('stocktake_id', 'in', [0, ...rows.map((row) => row.id)])
    .groupBy('stocktake_id')
    .execute()
  const sender = await loadSenders(db, rows)
  return rows.map(({ id, place, status, started_at, started_by_id, ended_at, ...sent }) => ({
    id,
    status,
    place: placeRefOf(mustGet(places, place)),
    started_at: iso(started_at),
    started_by: user(started_by_id),
    ...sender(sent),
    ended_at: iso(ended_at),
    pieces_counted: totals.find((total) => total.stocktake_id === id)?.pieces ?? 0,
  }))
}

export function listStocktakes(db: Db, query: ListQuery): Promise<Page<Stocktake>> {
  const rules: ListRules<Stocktake> = {
    sorts: { id: 'id' },
    defaultSort: '-id',
    textsOf: ({ place, started_by }) => [place.name, place.code, started_by?.name],
  }
  return listPage(db.selectFrom('stocktakes').selectAll(), query, rules, (page) =>
    presentStocktakes(db, page),
  )
}

export async function presentOutcome(
  db: Db,
  { gaps, places, counted, uncounted, digest }: Comparison,
): Promise<Outcome> {
  const articles = await loadArticleRefs(
    db,
    gaps.map((gap) => gap.article_id ?? null),
  )
  const order = new Map(counted.map((key, index) => [key, index]))
  const differences = sortBy(gaps, (gap) => [order.get(gap.place) ?? -1]).map(
    ({ article_id, piece, container, place, recorded, ...gap }): Difference => ({
      ...gap,
      article: articles.get(article_id ?? 0) ?? null,
      entity_id: piece?.id ?? null,
      entity_code: piece?.code ?? null,
      container: optionalPlaceRef(places, container),
      place: placeRefOf(mustGet(places, place)),
      recorded: optionalPlaceRef(places, recorded),
    }),
  )
  return {
    differences,
    counted_places: counted.map((key) => placeRefOf(mustGet(places, key))),
    uncounted_places: sortBy(uncounted, (place) => [!place.is_shelf, place.walk_order ?? 0]).map(placeRefOf),
    digest,
  }
}

/** One that has ended shows its differences as they were then. */
export async function reviewStocktake(db: Db, id: number): Promise<StocktakeReview> {
  const row = await db.selectFrom('stocktakes').selectAll().where('id', '=', id).executeTakeFirst()
  if (!row) throw notFound()
  const [stocktake] = await presentStocktakes(db, [row])
  const outcome: Outcome = row.outcome
    ? JSON.parse(row.outcome)
    : await presentOutcome(db, await findDifferences(db, row))
  return { ...(stocktake as Stocktake), ...outcome }
}
