import { sql } from 'kysely'
import { distinct, indexBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'

/** For a row of `articles`: how many of its pieces in the firm are suppliers'. */
export const OWED = sql.raw<number>(`(select coalesce(sum(received - returned), 0) from subhire_lines
  where subhire_lines.article_id = articles.id and is_open = 1)`)

/** The suppliers of some sub-hires, by the sub-hire's id. */
export async function loadSuppliersOf(
  db: Db,
  subhireIds: (number | null)[],
): Promise<(subhireId: number | null) => { id: number; name: string } | null> {
  const rows = await inBatches(distinct(subhireIds), (ids) =>
    db
      .selectFrom('subhires')
      .innerJoin('suppliers', 'suppliers.id', 'supplier_id')
      .select(['subhires.id', 'supplier_id', 'name'])
      .where('subhires.id', 'in', ids)
      .execute(),
  )
  const byId = indexBy(rows, (row) => row.id)
  return (subhireId) => {
    const row = byId.get(subhireId ?? 0)
    return row ? { id: row.supplier_id, name: row.name } : null
  }
}
