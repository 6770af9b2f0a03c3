import { isForceable, type ScanDirection } from '@shared/api/scan-results'
import type { Scan, Verdict } from '@shared/api/scans'
import { placeId, placeType } from '@shared/stock/places'
import type { Desk, DeskStep } from '../core/desk'
import type { Question } from '../core/desk-state'
import { wordVerdict } from '../core/word-verdict'
import { text } from '../core/wording'
import { askWhoseCode } from './assign-code'
import { loanDueOn } from './loan-term'
import { withValidPiece } from './offer-valid-piece'

/** The request for a code, given the job and what was scanned before. */
export function scanFor(desk: Desk, code: string, direction: ScanDirection): Scan {
  const { job, from, to, articleId, amount } = desk.state
  return {
    code,
    direction,
    event_id: job?.eventId,
    article_id: articleId,
    warehouse_id: desk.around.warehouseId(),
    amount: amount || 1,
    ...(direction === 'move' && job?.userId && { due_on: loanDueOn(desk) }),
    ...(from && { from_packable_type: placeType(from), from_packable_id: placeId(from) }),
    ...(to && { to_packable_type: placeType(to), to_packable_id: placeId(to) }),
  }
}

function questionOn({ result, subject }: Verdict, scan: Scan, afterwards?: DeskStep): Question | undefined {
  const scanned = { code: scan.code, amount: scan.amount ?? 1, isUnknown: result === 'unknown_code' }
  if (isForceable(result)) {
    const run: DeskStep = (desk) => bookScan(desk, { ...scan, force: true }, afterwards)
    const confirm = { label: text(`force.${scan.direction}`), run }
    // A case cannot stand in for a line.
    return subject?.place ? { confirm } : { scanned, confirm }
  }
  if (!scanned.isUnknown) return undefined
  const run: DeskStep = (desk) => askWhoseCode(desk, scan.code, () => bookScan(desk, scan, afterwards))
  return { scanned, confirm: { label: text('assign.byScan'), run } }
}

/** Stores, judges and announces one scan. `afterwards` runs once it is booked, also if only on confirmation. */
export async function bookScan(desk: Desk, scan: Scan, afterwards?: DeskStep): Promise<void> {
  desk.set({ amount: null })
  const { verdict, booking } = await desk.station.scan(scan)
  const notice = { ...wordVerdict(verdict, scan.code), question: questionOn(verdict, scan, afterwards) }
  desk.tell(withValidPiece(desk, notice, verdict, scan), { booking })
  if (booking) await afterwards?.(desk)
}
