import { isForceable, type ScanDirection } from '@shared/api/scan-results'
import type { Scan, Verdict } from '@shared/api/scans'
import { placeId, placeType, type PlaceKey } from '@shared/stock/places'
import type { Desk, DeskStep } from '../core/desk'
import type { Notice, PastScan, Question } from '../core/desk-state'
import { wordVerdict } from '../core/word-verdict'
import { text } from '../core/wording'
import { askWhoseCode } from './assign-code'
import { loanDueOn } from './loan-term'
import { withValidPiece } from './offer-valid-piece'

/** The request for a code, given the job and what was scanned before. */
export function scanFor(desk: Desk, code: string, direction: ScanDirection): Scan {
  const { job, from, isOnlySource, to, articleId, amount } = desk.state
  return {
    code,
    direction,
    event_id: job?.eventId,
    article_id: articleId,
    warehouse_id: desk.around.warehouseId(),
    amount: amount || 1,
    ...(direction === 'move' && job?.userId && { due_on: loanDueOn(desk) }),
    ...(from && {
      from_packable_type: placeType(from),
      from_packable_id: placeId(from),
      ...(isOnlySource && { from_only: true }),
    }),
    ...(to && { to_packable_type: placeType(to), to_packable_id: placeId(to) }),
  }
}

type Told = Pick<PastScan, 'alsoBooked' | 'takeBack'> & { notice: Notice }

/** What follows once a scan is booked, also if only on confirmation. */
export interface Sequel {
  /** Runs before anything sounds. */
  reword?(notice: Notice, verdict: Verdict): Told | Promise<Told>
  afterwards?: DeskStep
}

export const placeFields = (end: 'from' | 'to', key: PlaceKey): Partial<Scan> => ({
  [`${end}_packable_type`]: placeType(key),
  [`${end}_packable_id`]: placeId(key),
})

function questionOn({ result, subject }: Verdict, scan: Scan, sequel: Sequel): Question | undefined {
  const scanned = { code: scan.code, amount: scan.amount ?? 1, isUnknown: result === 'unknown_code' }
  if (isForceable(result)) {
    const run: DeskStep = (desk) => bookScan(desk, { ...scan, force: true }, sequel)
    const confirm = { label: text(`force.${scan.direction}`), run }
    // A case cannot stand in for a line.
    return subject?.place ? { confirm } : { scanned, confirm }
  }
  if (!scanned.isUnknown) return undefined
  const run: DeskStep = (desk) => askWhoseCode(desk, scan.code, () => bookScan(desk, scan, sequel))
  return { scanned, confirm: { label: text('assign.byScan'), run } }
}

/** Stores, judges and announces one scan. */
export async function bookScan(desk: Desk, scan: Scan, sequel: Sequel = {}): Promise<void> {
  desk.set({ amount: null })
  const { verdict, booking } = await desk.station.scan(scan)
  const worded = { ...wordVerdict(verdict, scan.code), question: questionOn(verdict, scan, sequel) }
  // The person stands at the shelf that they scanned, and must hear that some of it was booked from another.
  if (scan.from_packable_id && scan.direction !== 'return' && verdict.sources?.length) worded.tone = 'warn'
  const plain = withValidPiece(desk, worded, verdict, scan)
  const { notice, ...more } = (booking && (await sequel.reword?.(plain, verdict))) || { notice: plain }
  desk.tell(notice, { booking, ...more })
  if (booking) await sequel.afterwards?.(desk)
}
