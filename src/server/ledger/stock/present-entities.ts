import { sql } from 'kysely'
import type { Page } from '@shared/api/fields'
import type { Entity, StockQuery } from '@shared/api/stock'
import { mustGet } from '@shared/iterables'
import { chainOf, placeRefOf } from '@shared/stock-view/place-tree'
import { optionalPlaceKey, placeKey, type PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import { isCrew, type Reader } from '@server/base/db/context'
import { countRows } from '@server/base/db/count-rows'
import type { Db } from '@server/base/db/driver'
import { byCode, listPage, slicePage } from '@server/base/db/lists'
import type { Row } from '@server/base/db/records'
import { notFound } from '@server/base/errors'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { isUnder, loadPlaces } from '@server/ledger/places/load-places'
import { loadSuppliersOf } from './hired-from'
import { hasSerial, matchesGear } from './matches-gear'

export async function presentEntities(db: Db, rows: Row<'entities'>[]): Promise<Entity[]> {
  const places = await loadPlaces(
    db,
    rows.map((row) => row.place),
  )
  const articles = await loadArticleRefs(
    db,
    rows.map((row) => row.article_id),
  )
  const supplier = await loadSuppliersOf(
    db,
    rows.map((row) => row.subhire_id),
  )
  return rows.map(({ id, article_id, code, serial_number, subhire_id, amount, condition, place }) => {
    const path = chainOf(places, place).map(placeRefOf).reverse()
    const [holder = null, packable = null] = [path[0], path.at(-1)]
    return {
      id,
      article_id,
      article: mustGet(articles, article_id),
      code: code === null ? null : { code },
      serial_number,
      subhire_id,
      supplier: supplier(subhire_id),
      amount,
      condition,
      packable_type: packable?.type ?? null,
      packable_id: packable?.id ?? null,
      packable,
      holder_type: holder?.type ?? null,
      holder,
      path,
    }
  })
}

export async function getEntities(db: Db, ids: number[]): Promise<Entity[]> {
  const rows = await inBatches(ids, (batch) =>
    db.selectFrom('entities').selectAll().where('id', 'in', batch).orderBy('id').execute(),
  )
  return presentEntities(db, rows)
}

export async function getEntity(db: Db, id: number): Promise<Entity> {
  const [entity] = await getEntities(db, [id])
  if (!entity) throw notFound()
  return entity
}

function withoutCodes(entity: Entity): Entity {
  const path = entity.path.map((place) => ({ ...place, code: null }))
  const places = { path, holder: path[0] ?? null, packable: path.at(-1) ?? null }
  return {
    ...entity,
    ...places,
    code: null,
    serial_number: null,
    subhire_id: null,
    supplier: null,
    article: { ...entity.article, code: null },
  }
}

/** The lots, and the pieces less those that have left the firm: counting what has a place would read every row. */
async function countEntities(db: Db): Promise<number> {
  const { rows } = await sql<{ lots: number; gone: number }>`
    select (select count(*) from entities where code is null) as lots,
      (select count(*) from entities where place is null) as gone`.execute(db)
  const { lots, gone } = rows[0] as (typeof rows)[number]
  return lots + (await countRows(db, 'pieces')) - gone
}

export async function listStock({ db, actor }: Reader, query: StockQuery): Promise<Page<Entity>> {
  const { q, article_id, holder_type, condition, coded } = query
  const key = optionalPlaceKey(query.packable_type, query.packable_id)
  const place = key && (await loadPlaces(db, [key])).get(key)
  if (place === undefined) return slicePage([], query)

  let rows = db
    .selectFrom('entities')
    .innerJoin('articles', 'articles.id', 'entities.article_id')
    .innerJoin('places', 'places.key', 'entities.place')
    .selectAll('entities')
    // Always true. It shows SQLite that it can walk the articles by name, rather than sort every piece.
    .where('articles.search', '>=', '')
  if (!isCrew(actor)) rows = rows.where(isUnder(`${placeKey('User', actor.userId ?? 0)}/`))
  if (place)
    rows = query.deep ? rows.where(isUnder(place.path)) : rows.where('entities.place', '=', place.key)
  if (article_id) rows = rows.where('article_id', '=', article_id)
  if (holder_type) rows = rows.where('places.holder', 'like', `${holder_type}:%` as PlaceKey)
  if (condition) rows = rows.where('condition', '=', condition)
  if (coded !== undefined) rows = rows.where('entities.code', coded ? 'is not' : 'is', null)
  if (query.serial_number) {
    const pieces = db.selectFrom('entities').select('id').where(hasSerial(query.serial_number))
    rows = rows.where('entities.id', 'in', pieces)
  }
  if (q) rows = rows.where(matchesGear(db, q))
  const sorts = {
    id: 'entities.id',
    article: ['articles.search', 'articles.id'],
    code: byCode('entities.code'),
    amount: 'amount',
    packable: byCode('places.code'),
  }
  const countAll = isCrew(actor) ? () => countEntities(db) : undefined
  return listPage(rows, query, { sorts, defaultSort: 'article', countAll }, async (page) => {
    const entities = await presentEntities(db, page)
    return isCrew(actor) ? entities : entities.map(withoutCodes)
  })
}
