import { sql } from 'kysely'
import type { Page } from '@shared/api/fields'
import type { Container, ContainerDetail, ContainerQuery } from '@shared/api/places'
import { distinct, indexBy, mustGet } from '@shared/iterables'
import { placeRefOf } from '@shared/stock-view/place-tree'
import { optionalPlaceKey, placeKey, type PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { byCode, isArchived, listPage } from '@server/base/db/lists'
import { presentOne, type Row } from '@server/base/db/records'
import { flag, iso } from '@server/base/db/tables/columns'
import { keysIn, loadPlaces } from '@server/ledger/places/load-places'
import { presentEntities } from '@server/ledger/stock/present-entities'
import { presentContainerType } from './container-types'

interface Load {
  key: PlaceKey
  child_count: number
  piece_count: number
  gross_weight: number
}

/** What each container holds at any depth. */
async function loadsOf(db: Db, keys: PlaceKey[]): Promise<Map<PlaceKey, Load>> {
  const loads = await inBatches(keys, async (batch) => {
    const { rows } = await sql<Load>`
      select box.key,
        sum(case when inside.parent = box.key then 1 else 0 end) as child_count,
        sum((select coalesce(sum(amount), 0) from entities where place = inside.key)) as piece_count,
        sum(coalesce(types.weight, 0) + (select coalesce(sum(amount * weight), 0) from entities
          join articles on articles.id = article_id where place = inside.key)) as gross_weight
      from places as box
      join places as inside on inside.path >= box.path and inside.path < box.path || '~'
      join containers on containers.id = inside.ref_id and (containers.archived_at is null or inside.key = box.key)
      join container_types as types on types.id = containers.container_type_id
      where box.key in (${sql.join(batch)})
      group by box.key`.execute(db)
    return rows
  })
  return indexBy(loads, (load) => load.key)
}

async function presentContainers(db: Db, rows: Row<'containers'>[]): Promise<Container[]> {
  const keys = rows.map((row) => placeKey('Container', row.id))
  const places = await loadPlaces(db, keys)
  const loads = await loadsOf(db, keys)
  const typeRows = await inBatches(distinct(rows.map((row) => row.container_type_id)), (ids) =>
    db.selectFrom('container_types').selectAll().where('id', 'in', ids).execute(),
  )
  const types = indexBy(typeRows.map(presentContainerType), (type) => type.id)

  return rows.map(({ search, archived_at, last_event_id, unchecked_since, set_contents, ...row }) => {
    const place = mustGet(places, placeKey('Container', row.id))
    const parent = placeRefOf(mustGet(places, place.parent ?? place.holder))
    const holder = placeRefOf(mustGet(places, place.holder))
    const { child_count, piece_count, gross_weight } = mustGet(loads, place.key)
    return {
      ...row,
      code: place.code,
      container_type: mustGet(types, row.container_type_id),
      parent_type: parent.type,
      parent_id: parent.id,
      parent,
      holder_type: holder.type,
      holder,
      depth: keysIn(place.path).length - 1,
      child_count,
      piece_count,
      gross_weight: Math.round(gross_weight * 1000) / 1000,
      unchecked_since: iso(unchecked_since),
      archived: archived_at !== null,
    }
  })
}

export function listContainers(db: Db, query: ContainerQuery): Promise<Page<Container>> {
  const parent = optionalPlaceKey(query.parent_type, query.parent_id)
  const holder = optionalPlaceKey(query.holder_type, query.holder_id)
  let rows = db
    .selectFrom('containers')
    .innerJoin('places', (join) => join.on('places.key', '=', sql<PlaceKey>`'Container:' || containers.id`))
    .innerJoin('container_types', 'container_types.id', 'containers.container_type_id')
    .selectAll('containers')
  rows = query.ids
    ? rows.where('containers.id', 'in', query.ids)
    : rows.where(isArchived('containers', query.archived))
  if (parent) rows = rows.where('places.parent', '=', parent)
  if (holder) rows = rows.where('places.holder', '=', holder)
  else if (query.holder_type) rows = rows.where('places.holder', 'like', `${query.holder_type}:%` as PlaceKey)
  if (query.top_level !== undefined) rows = rows.where('places.depth', query.top_level ? '=' : '>', 1)
  if (query.unchecked !== undefined)
    rows = rows.where('unchecked_since', query.unchecked ? 'is not' : 'is', null)
  if (query.container_type_id) rows = rows.where('container_type_id', '=', query.container_type_id)
  if (query.is_shelf !== undefined) rows = rows.where('is_shelf', '=', flag(query.is_shelf))
  const sorts = {
    id: 'containers.id',
    name: 'containers.search',
    code: byCode('places.code'),
    container_type: 'container_types.search',
  }
  return listPage(rows, query, { search: ['containers.search'], sorts, defaultSort: 'code' }, (page) =>
    presentContainers(db, page),
  )
}

const getSummary = presentOne('containers', presentContainers)

export async function getContainer(db: Db, id: number): Promise<ContainerDetail> {
  const key = placeKey('Container', id)
  const container = await getSummary(db, id)
  const entities = await db
    .selectFrom('entities')
    .innerJoin('articles', 'articles.id', 'entities.article_id')
    .selectAll('entities')
    .where('place', '=', key)
    .orderBy('articles.search')
    .orderBy('entities.id')
    .execute()
  const children = await db
    .selectFrom('places')
    .innerJoin('containers', 'containers.id', 'places.ref_id')
    .selectAll('containers')
    .where('parent', '=', key)
    .where('archived_at', 'is', null)
    .orderBy('search')
    .execute()
  return {
    ...container,
    article_entities: await presentEntities(db, entities),
    children: await presentContainers(db, children),
  }
}
