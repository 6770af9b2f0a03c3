// The command "defective", in any mode: the next gear that is scanned is blocked.
import type { Scan } from '@shared/api/scans'
import type { Subject } from '@shared/scans/plan'
import { placeId, placeType } from '@shared/stock/places'
import type { Desk } from '../core/desk'
import type { Option } from '../core/desk-state'
import { isCareMode } from '../core/job'
import { about, careText, text } from '../core/wording'
import { bookScan, scanFor } from '../steps/book-scan'
import { checkedCase, noteSeen } from './check-case'

const COMMON_FAULTS = ['dead', 'cable', 'housing'] as const

export function expectDefect(desk: Desk): void {
  desk.set({ isDefect: true })
  const isInspecting = desk.state.job?.mode === 'inspect'
  desk.tell({ tone: 'ask', title: careText(isInspecting ? 'inspect.askFailed' : 'defect.ask') })
}

export async function describeDefect(
  desk: Desk,
  scan_key: string,
  description: { note: string; photo?: string | null },
): Promise<void> {
  await desk.station.request('POST workshop/descriptions', { body: { scan_key, ...description } }, null)
  // Not the sound of a digit, so that whoever meant an amount hears that it was none.
  desk.tell({ tone: 'done', title: careText('defect.noted'), subject: description.note })
}

/** Gear that is out comes back with the same scan; anything else stays where it is. */
function defectScan(desk: Desk, subject: Subject, code: string): Scan {
  const { job, to, caseKey } = desk.state
  const back = { ...scanFor(desk, code, 'return'), defective: true }
  const isReturning = job?.mode === 'return' || job?.mode === 'ship'
  const scan = isReturning ? back : { ...back, to_packable_type: null, to_packable_id: null }
  const { result, holder } = desk.station.judge(scan).verdict
  if (result === 'done' && holder && (isReturning || subject.kind === 'piece')) return scan
  // While a case is checked or a shelf is counted, that is where uncoded pieces come from.
  const at = isCareMode(job?.mode) ? (to ?? caseKey) : null
  return {
    ...scanFor(desk, code, 'defect'),
    ...(at && { from_packable_type: placeType(at), from_packable_id: placeId(at) }),
  }
}

export function markDefect(desk: Desk, subject: Subject, code: string): void | Promise<void> {
  if (subject.kind === 'place')
    return desk.tell({ tone: 'error', title: careText('defect.ask'), subject: text('ask.notThat', { code }) })
  const scan = defectScan(desk, subject, code)
  const { to } = desk.station.judge(scan).verdict
  desk.set({ isDefect: false })
  return bookScan(desk, scan, async () => {
    const scanKey = desk.state.history[0]?.booking?.key ?? ''
    const box = checkedCase(desk)
    const faults = COMMON_FAULTS.map((fault): Option => {
      const note = careText(`defect.fault.${fault}`)
      return { label: note, run: () => describeDefect(desk, scanKey, { note }) }
    })
    const defect = { scanKey, subject: about(subject, scan.amount).subject ?? code }
    const own = { label: careText('defect.describe'), run: () => desk.set({ describing: defect }) }
    // The title of a return would have named the place.
    const bookedTo = scan.direction === 'return' && to ? [text('bookedTo', { place: to.code })] : []
    desk.amend({
      tone: 'warn',
      title: text('done.defect'),
      subject: defect.subject,
      details: [...bookedTo, ...(desk.state.notice?.details ?? [])],
      progress: undefined,
      question: { choices: [...faults, own] },
    })
    if (box) desk.amend({ takeBack: await noteSeen(desk, box, subject, scan.amount ?? 1) })
  })
}
