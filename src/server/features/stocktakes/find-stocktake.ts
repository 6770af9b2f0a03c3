import type { PlaceKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { keysIn, loadPlaces } from '@server/ledger/places/load-places'

/** The unfinished stocktake in which a place has been begun, or else the one of the place or of one around it. */
export async function stocktakeAt(db: Db, key: PlaceKey): Promise<Row<'stocktakes'> | undefined> {
  const unfinished = db.selectFrom('stocktakes').selectAll('stocktakes').where('ended_at', 'is', null)
  const begun = await unfinished
    .innerJoin('stocktake_places', 'stocktake_id', 'stocktakes.id')
    .where('stocktake_places.place', '=', key)
    .executeTakeFirst()
  const place = begun ? undefined : (await loadPlaces(db, [key])).get(key)
  return place ? unfinished.where('place', 'in', keysIn(place.path)).orderBy('id').executeTakeFirst() : begun
}

export async function requireStocktake(db: Db, key: PlaceKey): Promise<Row<'stocktakes'>> {
  const stocktake = await stocktakeAt(db, key)
  if (!stocktake) throw refuse('care:no_stocktake', {}, 'place')
  return stocktake
}
