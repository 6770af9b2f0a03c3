import { sql } from 'kysely'
import type { Db } from './driver'

/** The sets of rows that grow large, and never lose one. */
const GROWING = {
  articles: sql`articles`,
  events: sql`events`,
  moves: sql`moves`,
  pieces: sql`(select id from entities where code is not null) as pieces`,
}
type GrowingTable = keyof typeof GROWING

interface Counted {
  epoch: number
  lastId: number
  total: number
}

const counts = new WeakMap<Db, Partial<Record<GrowingTable, Counted>>>()

/**
 * Neither database knows how many rows a table has without reading them all. But writes are serial and ids only
 * rise, so only the rows after the last count need counting, until a restore starts a new epoch.
 */
export async function countRows(db: Db, table: GrowingTable): Promise<number> {
  const known = counts.get(db)?.[table]
  const { rows } = await sql<{ epoch: number; added: number; last_id: number | null }>`
    select (select epoch from instance) as epoch, count(*) as added, max(id) as last_id
    from ${GROWING[table]} where id > ${known?.lastId ?? 0}`.execute(db)
  const { epoch, added, last_id } = rows[0] as (typeof rows)[number]
  if (known && known.epoch !== epoch) {
    counts.delete(db)
    return countRows(db, table)
  }
  const counted = { epoch, lastId: last_id ?? known?.lastId ?? 0, total: (known?.total ?? 0) + added }
  counts.set(db, { ...counts.get(db), [table]: counted })
  return counted.total
}

export async function countUnarchived(db: Db, table: 'articles' | 'events'): Promise<number> {
  const archived = sql<{
    total: number
  }>`select count(*) as total from ${sql.table(table)} where archived_at >= 0`
  return (await countRows(db, table)) - ((await archived.execute(db)).rows[0]?.total ?? 0)
}
