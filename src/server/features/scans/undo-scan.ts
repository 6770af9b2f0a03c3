import type { ScanAnswer } from '@shared/api/scans'
import type { Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { findAnswer } from '@server/base/http/idempotency'
import { undoMoves } from '@server/ledger/stock/undo'
import { settleConflict } from './conflicts'

/** A scan that became a conflict moved nothing; taking it back discards the conflict. */
export async function undoScan(tx: Tx, key: string, happenedAt?: number): Promise<number[]> {
  const moveIds = (await findAnswer<Partial<ScanAnswer>>(tx.db, key))?.answer.move_ids
  if (moveIds?.length) return undoMoves(tx, moveIds, happenedAt)
  const conflict = await tx.db
    .selectFrom('conflicts')
    .select(['id', 'outcome'])
    .where('request_key', '=', key)
    .executeTakeFirst()
  if (!conflict || conflict.outcome === 'applied') throw refuse('stock:not_undoable', {}, 'scan_key')
  if (!conflict.outcome) await settleConflict(tx, conflict.id, 'discarded')
  return []
}
