import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'

/** The keys that have neither an answer nor a conflict. */
export async function findMissingRequests(
  db: Db,
  keys: string[],
): Promise<{ epoch: number; keys: string[] }> {
  const { epoch } = await db.selectFrom('instance').select('epoch').executeTakeFirstOrThrow()
  const known = await inBatches(keys, (batch) =>
    db
      .selectFrom('idempotency_keys')
      .select('key')
      .where('key', 'in', batch)
      .unionAll(db.selectFrom('conflicts').select('request_key as key').where('request_key', 'in', batch))
      .execute(),
  )
  const knownKeys = new Set(known.map((row) => row.key))
  return { epoch, keys: keys.filter((key) => !knownKeys.has(key)) }
}
