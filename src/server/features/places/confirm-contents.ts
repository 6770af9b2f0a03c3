import { placeKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { findRecord } from '@server/base/db/records'
import { isUnder } from '@server/ledger/places/load-places'

/** Someone has looked into a returned case, and into the cases inside it, and all is as recorded. */
export async function confirmContents(tx: Tx, id: number): Promise<number> {
  await findRecord(tx.db, 'containers', id)
  const { path } = await tx.db
    .selectFrom('places')
    .select('path')
    .where('key', '=', placeKey('Container', id))
    .executeTakeFirstOrThrow()
  const confirmed = await tx.db
    .updateTable('containers')
    .set({ unchecked_since: null })
    .where('id', 'in', tx.db.selectFrom('places').select('ref_id').where(isUnder(path)))
    .returning('id')
    .execute()
  tx.touch('places', ...confirmed.map((row) => placeKey('Container', row.id)))
  return id
}
