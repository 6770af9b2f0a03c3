import type { ScanAnswer } from '@shared/api/scans'
import type { Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { findAnswer } from '@server/base/http/idempotency'
import { undoMoves } from '@server/ledger/stock/undo'
import { undoMark } from './book-mark'
import { settleConflict } from './conflicts'

/** A scan that became a conflict moved nothing; taking it back discards the conflict. */
export async function undoScan(tx: Tx, key: string, happenedAt?: number): Promise<number[]> {
  const answer = (await findAnswer<Partial<ScanAnswer>>(tx.db, key))?.answer
  if (answer?.move_ids?.length) return undoMoves(tx, answer.move_ids, happenedAt)
  if (answer?.direction === 'load' && answer.result === 'done')
    return undoMark(tx, key, answer as ScanAnswer).then(() => [])
  // Another station had marked it first, and that mark stays.
  if (answer?.direction === 'load' && answer.result === 'duplicate') return []
  const conflict = await tx.db
    .selectFrom('conflicts')
    .select(['id', 'outcome'])
    .where('request_key', '=', key)
    .executeTakeFirst()
  if (!conflict || conflict.outcome === 'applied') throw refuse('stock:not_undoable', {}, 'scan_key')
  if (!conflict.outcome) await settleConflict(tx, conflict.id, 'discarded')
  return []
}
