import { sql } from 'kysely'
import type { PlaceRef } from '@shared/api/fields'
import { foldCode } from '@shared/codes/code-text'
import { placeRefOf } from '@shared/stock-view/place-tree'
import { PLACE_TYPES, type PlaceType } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { matchesWords } from '@server/base/db/lists'
import { PLACE_SEARCH_COLUMNS, selectPlaces } from '@server/ledger/places/load-places'

export interface PlaceSearch {
  q?: string
  types?: PlaceType[]
  ids?: number[]
  per_page: number
}

export async function findPlaces(db: Db, { q, types, ids, per_page }: PlaceSearch): Promise<PlaceRef[]> {
  const conditions = [sql`places.type in (${sql.join(types ?? PLACE_TYPES)})`]
  if (ids) conditions.push(sql`places.ref_id in (${sql.join(ids)})`)
  else
    conditions.push(sql`coalesce(containers.archived_at, warehouses.archived_at, events.archived_at, users.archived_at) is null
    and (events.status is null or events.status not in ('closed', 'cancelled'))`)
  if (q) {
    const byCode = sql`places.key in (select place from codes where codes.key = ${foldCode(q)})`
    conditions.push(sql`(${matchesWords(PLACE_SEARCH_COLUMNS, q)} or ${byCode})`)
  }
  const order = sql.raw(`places.type <> 'Warehouse', coalesce(${PLACE_SEARCH_COLUMNS.join(', ')})`)
  return (
    await selectPlaces(db, sql`${sql.join(conditions, sql` and `)} order by ${order} limit ${per_page}`)
  ).map(placeRefOf)
}
