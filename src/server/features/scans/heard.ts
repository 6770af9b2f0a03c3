// The server's side of the race between a station's verdict and its own. The station's is `station/heard.ts`.
import { misleads, type ScanResult } from '@shared/api/scan-results'
import type { Conflict } from '@shared/api/conflicts'
import type { ReceivedScan, ScanAnswer, Verdict } from '@shared/api/scans'
import { HOUR_MS } from '@shared/durations'
import { chainOf } from '@shared/stock-view/place-tree'
import type { Tx } from '@server/base/db/context'
import { moverOf } from '@server/ledger/stock/ledger'
import type { LoadedScan } from './book-scan'

/** Whoever scanned this long ago has walked on, believing that it was booked. */
const LATE_AFTER_MS = 60_000

/** What the person was told without the server; null if they are waiting for this answer. */
export function heardOf({ heard, scanned_at }: ReceivedScan, now: number): ScanResult | null {
  if (heard) return heard === 'nothing' ? null : heard
  return scanned_at !== undefined && now - scanned_at > LATE_AFTER_MS ? 'done' : null
}

/** Whether another station has moved the piece or case, or a case around it, after this scan was made. */
export function wasMovedSince(
  now: number,
  { scanned_at, heard }: ReceivedScan,
  { owner, slice }: LoadedScan,
  ownStation: string | null,
): boolean {
  if (scanned_at === undefined || heard === 'nothing' || !owner || 'article_id' in owner) return false
  const piece = 'entity_id' in owner ? slice.pieces.get(owner.entity_id) : undefined
  const things =
    'place' in owner
      ? chainOf(slice.places, owner.place)
      : [piece, ...chainOf(slice.places, piece?.place ?? null)]
  // A move that is dated in the future was booked while the clock ran ahead, and tells nothing.
  const isSince = (at: number): boolean => at > scanned_at && at < now + HOUR_MS
  return things.some(
    (thing) => isSince(thing?.moved_at ?? 0) && (!thing?.moved_by || thing.moved_by !== ownStation),
  )
}

/** Two stations have scanned the same case onto the same trip, and both were right. */
const isAboardAnyway = ({ direction, result, cause }: Verdict): boolean =>
  direction === 'load' && result === 'duplicate' && cause === null

/** Why a scan is set aside for a person to settle; null if its verdict stands. */
export function conflictCause(tx: Tx, scan: ReceivedScan, judged: LoadedScan): Conflict['cause'] | null {
  const heard = heardOf(scan, tx.now)
  const { result } = judged.verdict
  if (((heard ?? 'done') === 'done' || result === 'done') && wasMovedSince(tx.now, scan, judged, moverOf(tx)))
    return 'moved_since'
  // A script stands at no loading door, so nobody else would learn that the truck has left without it.
  if (!scan.heard && judged.verdict.cause === 'trip_departed') return 'refused'
  if (isAboardAnyway(judged.verdict)) return null
  // Without `heard`, nobody was told that a repeat was something new.
  const isRepeat = !scan.heard && result === 'duplicate'
  if (!heard || isRepeat || !misleads(heard, result)) return null
  return result === 'done' ? 'heard_refusal' : 'refused'
}

/**
 * A station that waited too long has told the person its own verdict, and repeats the request with that.
 * Returns what they heard, if the first answer, which nobody knows of, contradicts it.
 */
export function heardBelatedly({ heard }: ReceivedScan, first: ScanAnswer): ScanResult | null {
  if (
    !heard ||
    heard === 'nothing' ||
    first.result === 'conflict' ||
    first.result === 'done' ||
    isAboardAnyway(first)
  )
    return null
  return misleads(heard, first.result) ? heard : null
}
