import { misleads, type ScanResult } from '@shared/api/scan-results'
import type { ConflictDetail, ReceivedScan, ScanAnswer } from '@shared/api/scans'
import { chainOf } from '@shared/stock-view/place-tree'
import { optionalPlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { refuse, stale } from '@server/base/errors'
import { findAnswer, replaceAnswer } from '@server/base/http/idempotency'
import { moverOf } from '@server/ledger/stock/ledger'
import { bookSteps, judge, type LoadedScan } from './book-scan'
import { describeLastMove, fileScanConflict } from './file-conflict'

/** Whoever scanned this long ago has walked on, believing that it was booked. */
const LATE_AFTER_MS = 60_000

/** What the person was told without the server; null if they are waiting for this answer. */
function heardOf({ heard, scanned_at }: ReceivedScan, now: number): ScanResult | null {
  if (heard) return heard === 'nothing' ? null : heard
  return scanned_at !== undefined && now - scanned_at > LATE_AFTER_MS ? 'done' : null
}

/** Whether another station has moved the piece or case, or a case around it, after this scan was made. */
function wasMovedSince(tx: Tx, { scanned_at, heard }: ReceivedScan, { owner, slice }: LoadedScan): boolean {
  if (scanned_at === undefined || heard === 'nothing' || !owner || 'article_id' in owner) return false
  const piece = 'entity_id' in owner ? slice.pieces.get(owner.entity_id) : undefined
  const things =
    'place' in owner
      ? chainOf(slice.places, owner.place)
      : [piece, ...chainOf(slice.places, piece?.place ?? null)]
  return things.some(
    (thing) => (thing?.moved_at ?? 0) > scanned_at && (!thing?.moved_by || thing.moved_by !== moverOf(tx)),
  )
}

function targetName(scan: ReceivedScan, { slice }: LoadedScan): ConflictDetail['target'] {
  const key =
    optionalPlaceKey('Event', scan.event_id) ?? optionalPlaceKey(scan.to_packable_type, scan.to_packable_id)
  return key && slice.places.get(key)?.name
}

/** What happens on a scan: it is judged, and then booked, refused, or set aside for a person to settle. */
export async function handleScan(tx: Tx, scan: ReceivedScan): Promise<ScanAnswer> {
  const judged = await judge(tx, scan)
  const { verdict } = judged
  const heard = heardOf(scan, tx.now)
  if (scan.event_id && !heard && !judged.slice.events.has(scan.event_id)) {
    throw refuse('fields:unknown_record', { id: scan.event_id }, 'event_id')
  }
  const isMovedSince =
    (heard ?? 'done') === 'done' || verdict.result === 'done' ? wasMovedSince(tx, scan, judged) : false
  // Without `heard`, nobody was told that a repeat was something new.
  const isRepeat = !scan.heard && verdict.result === 'duplicate'
  if (!isMovedSince && (!heard || isRepeat || !misleads(heard, verdict.result))) {
    const move_ids = await bookSteps(tx, scan, judged, scan.scanned_at ?? tx.now)
    return { move_ids, conflict_id: null, ...verdict }
  }

  const cause = isMovedSince ? 'moved_since' : verdict.result === 'done' ? 'heard_refusal' : 'refused'
  const detail = {
    verdict,
    target: targetName(scan, judged),
    last_move: await describeLastMove(tx.db, judged.owner),
  }
  return fileScanConflict(tx, scan, heard ?? 'done', cause, detail)
}

/**
 * A station that waited too long has told the person its own verdict, while its request was refused without
 * that. It then repeats the request with `heard`, and the refusal, which nobody knows of, becomes a conflict.
 */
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
    target: verdict.to?.name,
  })
  await replaceAnswer(tx, key, answer)
  return answer
}
