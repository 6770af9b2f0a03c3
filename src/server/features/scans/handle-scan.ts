import type { ScanResult } from '@shared/api/scan-results'
import type { ReceivedScan, ScanAnswer } from '@shared/api/scans'
import type { Tx } from '@server/base/db/context'
import { refuse, stale } from '@server/base/errors'
import { findAnswer, replaceAnswer } from '@server/base/http/idempotency'
import { bookSteps, judge } from './book-scan'
import { describeLastMove, fileScanConflict } from './file-conflict'
import { conflictCause, heardOf } from './heard'
import { settleByScan } from './settle-by-scan'

/** What happens on a scan: it is judged, and then booked, refused, or set aside for a person to settle. */
export async function handleScan(tx: Tx, scan: ReceivedScan): Promise<ScanAnswer> {
  const judged = await judge(tx, scan)
  const { verdict } = judged
  const heard = heardOf(scan, tx.now)
  if (scan.event_id && !heard && !judged.slice.events.has(scan.event_id)) {
    throw refuse('fields:unknown_record', { id: scan.event_id }, 'event_id')
  }
  const cause = conflictCause(tx, scan, judged)
  if (!cause) {
    const move_ids = await bookSteps(tx, scan, judged, scan.scanned_at ?? tx.now)
    if (move_ids.length > 0 || judged.mark) await settleByScan(tx, scan, judged)
    return { move_ids, conflict_id: null, ...verdict, mark: judged.mark }
  }

  const detail = {
    verdict,
    last_move: await describeLastMove(tx.db, judged.owner),
  }
  return fileScanConflict(tx, scan, heard ?? 'done', cause, detail)
}

/** Turns the refusal that is stored under `key` into a conflict. */
export async function reconsiderScan(
  tx: Tx,
  key: string,
  scan: ReceivedScan,
  heard: ScanResult,
): Promise<ScanAnswer> {
  const first = (await findAnswer<ScanAnswer>(tx.db, key))?.answer
  if (!first) throw stale()
  if (first.result === 'conflict' || first.result === 'done') return first
  const { move_ids, conflict_id, ...verdict } = first
  const answer = await fileScanConflict({ ...tx, requestKey: key }, scan, heard, 'refused', {
    verdict,
  })
  await replaceAnswer(tx, key, answer)
  return answer
}
