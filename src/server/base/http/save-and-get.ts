import type { Tx } from '../db/context'
import type { Db } from '../db/driver'
import type { Call } from './call'

/** Runs a use case that returns a record's id, and answers with that record as the same transaction sees it. */
export function saveAndGet<Answer>(
  call: Pick<Call, 'write'>,
  get: (db: Db, id: number) => Promise<Answer>,
  save: (tx: Tx) => Promise<number>,
): Promise<Answer> {
  return call.write(async (tx) => get(tx.db, await save(tx)))
}
