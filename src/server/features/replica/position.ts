import type { Db } from '@server/base/db/driver'

/** How far the database has come. */
export interface Position {
  epoch: number
  revision: number
}

export function readPosition(db: Db): Promise<Position> {
  return db.selectFrom('instance').select(['epoch', 'revision']).executeTakeFirstOrThrow()
}
