import { sql } from 'kysely'
import type { PlaceKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { refuse } from '@server/base/errors'
import { selectPlaces } from './load-places'

async function isEmpty(db: Db, key: PlaceKey): Promise<boolean> {
  if (await db.selectFrom('entities').select('id').where('place', '=', key).limit(1).executeTakeFirst())
    return false
  const children = await selectPlaces(
    db,
    sql`places.parent = ${key} and containers.archived_at is null limit 1`,
  )
  return children.length === 0
}

/** A place that holds pieces or containers cannot be archived. */
export async function requireEmpty(db: Db, key: PlaceKey): Promise<void> {
  if (!(await isEmpty(db, key))) throw refuse('stock:place_not_empty')
}
