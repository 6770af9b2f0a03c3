import { sql, type Expression, type SqlBool } from 'kysely'
import type { Page } from '@shared/api/fields'
import type { Move, MoveQuery } from '@shared/api/stock'
import { distinct, indexBy } from '@shared/iterables'
import { optionalPlaceRef } from '@shared/stock-view/place-tree'
import type { CodeOwner } from '@shared/stock-view/stock-view'
import { optionalPlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import { countRows } from '@server/base/db/count-rows'
import type { Db } from '@server/base/db/driver'
import { listPage, slicePage } from '@server/base/db/lists'
import { loadNames, type Row } from '@server/base/db/records'
import { iso } from '@server/base/db/tables/columns'
import { notFound } from '@server/base/errors'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { resolveCode } from '@server/ledger/codes/resolve-code'
import { loadPlaces } from '@server/ledger/places/load-places'
import { loadSuppliersOf } from './hired-from'

export async function presentMoves(db: Db, rows: Row<'moves'>[]): Promise<Move[]> {
  const places = await loadPlaces(
    db,
    rows.flatMap((row) => [row.from_place, row.to_place, row.container]),
  )
  const articles = await loadArticleRefs(
    db,
    rows.map((row) => row.article_id),
  )
  const user = await loadNames(
    db,
    'users',
    rows.flatMap((row) => [row.user_id, row.via_user_id]),
  )
  const apiKey = await loadNames(
    db,
    'api_keys',
    rows.map((row) => row.api_key_id),
  )
  const supplier = await loadSuppliersOf(
    db,
    rows.map((row) => row.subhire_id),
  )
  const pieceRows = await inBatches(distinct(rows.map((row) => row.entity_id)), (ids) =>
    db.selectFrom('entities').select(['id', 'code']).where('id', 'in', ids).execute(),
  )
  const pieces = indexBy(pieceRows, (piece) => piece.id)
  const findings = await inBatches(
    rows.filter((row) => row.to_condition !== 'ok').map((row) => row.id),
    (ids) => db.selectFrom('findings').select(['move_id', 'note']).where('move_id', 'in', ids).execute(),
  )
  const described = indexBy(findings, (finding) => finding.move_id)
  return rows.map((row) => ({
    id: row.id,
    reason: row.reason,
    article: articles.get(row.article_id ?? 0) ?? null,
    entity_id: row.entity_id,
    entity_code: pieces.get(row.entity_id ?? 0)?.code ?? null,
    container: optionalPlaceRef(places, row.container),
    amount: row.amount,
    from: optionalPlaceRef(places, row.from_place),
    to: optionalPlaceRef(places, row.to_place),
    from_condition: row.from_condition,
    to_condition: row.to_condition,
    note: described.get(row.id)?.note || row.note,
    undoes_id: row.undoes_id,
    subhire_id: row.subhire_id,
    supplier: supplier(row.subhire_id),
    user: user(row.user_id),
    via_user: user(row.via_user_id),
    api_key: apiKey(row.api_key_id),
    station_name: row.station_name,
    request_key: row.request_key,
    happened_at: iso(row.happened_at),
    recorded_at: iso(row.recorded_at),
  }))
}

async function articleOf(db: Db, entityId: number): Promise<number> {
  const entity = await db
    .selectFrom('entities')
    .select('article_id')
    .where('id', '=', entityId)
    .executeTakeFirst()
  if (!entity) throw notFound()
  return entity.article_id
}

/** The history of an article or piece includes the moves of the cases that it was in. */
async function concerns(db: Db, subject: CodeOwner): Promise<Expression<SqlBool>> {
  if ('place' in subject) {
    const { place } = subject
    return sql`(from_place = ${place} or to_place = ${place} or container = ${place})`
  }
  const own =
    'entity_id' in subject
      ? sql`article_id = ${await articleOf(db, subject.entity_id)} and entity_id = ${subject.entity_id}`
      : sql`article_id = ${subject.article_id}`
  return sql`id in (select id from moves where ${own} union select move_id from move_contents where ${own})`
}

/** `q` is a code: a search for words would read millions of moves. */
export async function listMoves(db: Db, query: MoveQuery): Promise<Page<Move>> {
  const { q, entity_id, article_id } = query
  const place = optionalPlaceKey(query.packable_type, query.packable_id)
  const named = q ? await resolveCode(db, q) : undefined
  if (named === null) return slicePage([], query)
  let rows = db.selectFrom('moves').selectAll()
  for (const subject of [entity_id ? { entity_id } : article_id && { article_id }, place && { place }, named])
    if (subject) rows = rows.where(await concerns(db, subject))
  const countAll = (): Promise<number> => countRows(db, 'moves')
  return listPage(rows, query, { sorts: { id: 'id' }, defaultSort: '-id', countAll }, (page) =>
    presentMoves(db, page),
  )
}
