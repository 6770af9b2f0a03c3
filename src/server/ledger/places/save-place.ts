import { placeKey, type PlaceKey, type PlaceType } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { freshCode } from '@server/ledger/codes/fresh-codes'
import { registerCodes, replaceCode } from '@server/ledger/codes/register-codes'

/** Makes a new record a place, with the given code or a generated one, which it returns. */
export async function createPlace(
  tx: Tx,
  type: PlaceType,
  id: number,
  wantedCode?: string | null,
): Promise<string> {
  const key = placeKey(type, id)
  const code = wantedCode || (await freshCode(tx.db, type))
  await tx.db
    .insertInto('places')
    .values({ key, type, ref_id: id, code, holder: key, path: `${key}/`, depth: 0 })
    .execute()
  await registerCodes(tx, [{ code, owner: { place: key } }], 'code')
  return code
}

/** Call it whenever a place's record changes. An empty code keeps the present one; it returns the one in force. */
export async function updatePlace(tx: Tx, key: PlaceKey, code?: string | null): Promise<string> {
  tx.touch('places', key)
  const place = await tx.db
    .selectFrom('places')
    .select('code')
    .where('key', '=', key)
    .executeTakeFirstOrThrow()
  if (!code || code === place.code) return place.code
  await replaceCode(tx, { place: key }, place.code, code, 'code')
  await tx.db.updateTable('places').set({ code }).where('key', '=', key).execute()
  return code
}
