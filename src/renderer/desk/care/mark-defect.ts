// The command "defective", in any mode: the next gear that is scanned is blocked.
import type { Scan } from '@shared/api/scans'
import type { Subject } from '@shared/scans/plan'
import { optionalPlaceKey } from '@shared/stock/places'
import type { Desk } from '../core/desk'
import type { Gear, Option } from '../core/desk-state'
import { isCareMode } from '../core/job'
import { about, careText, nameAt, shortName, text } from '../core/wording'
import { bookScan, placeFields, scanFor, type Sequel } from '../steps/book-scan'
import { returnGear } from '../steps/return-gear'
import { returnUncoded } from '../steps/return-uncoded'
import { truckOf } from '../steps/truck'
import { checkedCase, noteSeen } from './sightings'

const COMMON_FAULTS = ['dead', 'cable', 'housing'] as const

export function expectDefect(desk: Desk): void {
  desk.set({ isDefect: true })
  const isInspecting = desk.state.job?.mode === 'inspect'
  desk.tell({ tone: 'ask', title: careText(isInspecting ? 'inspect.askFailed' : 'defect.ask') })
}

export async function describeDefect(
  desk: Desk,
  scan_key: string,
  description: { note: string; photo_base64?: string },
): Promise<void> {
  await desk.station.request('POST workshop/descriptions', { body: { scan_key, ...description } }, null)
  // Not the sound of a digit, so that whoever meant an amount hears that it was none.
  desk.tell({ tone: 'done', title: careText('defect.noted'), subject: description.note })
}

/** Says that it is blocked, and offers to note why. */
function defectSequel(desk: Desk, gear: Gear, amount: number): Sequel {
  const subject = about(gear, amount).subject ?? ''
  const scanKey = (): string => desk.state.history.find(({ booking }) => booking)?.booking?.key ?? ''
  const faults = COMMON_FAULTS.map((fault): Option => {
    const note = careText(`defect.fault.${fault}`)
    return { label: note, run: () => describeDefect(desk, scanKey(), { note }) }
  })
  const own = {
    label: careText('defect.describe'),
    run: () =>
      desk.set(({ describing }) => ({
        describing: describing.some((each) => each.scanKey === scanKey())
          ? describing
          : [...describing, { scanKey: scanKey(), subject }],
      })),
  }
  return {
    reword(notice, { direction, to }) {
      // The title of a return would have named the place.
      const bookedTo = direction === 'return' && to ? [text('bookedTo', { place: shortName(to) })] : []
      const details = [...bookedTo, ...(notice.details ?? [])]
      const question = { choices: [...faults, own], isOffer: true }
      return {
        notice: {
          ...notice,
          tone: 'warn',
          title: text('done.defect'),
          subject,
          details,
          progress: undefined,
          question,
        },
      }
    },
    async afterwards() {
      const box = checkedCase(desk)
      if (box) desk.amend({ takeBack: await noteSeen(desk, box, gear, amount, { isDefective: true }) })
    },
  }
}

/** At an event's desk, uncoded pieces may be that event's or the shelf's. */
function askWhereFrom(desk: Desk, gear: Gear, here: Scan, back: Scan, sequel: Sequel): void | Promise<void> {
  const event = optionalPlaceKey('Event', desk.state.job?.eventId)
  const fromEvent = { ...back, holders: event ? [event] : [] }
  if (here.from_packable_id || !desk.station.judge(fromEvent).verdict.holder)
    return bookScan(desk, here, sequel)
  const choices = [
    { label: text('whose.fromStock'), run: () => bookScan(desk, here, sequel) },
    { label: nameAt(desk.stock, event), run: () => bookScan(desk, fromEvent, sequel) },
  ]
  desk.set({ amount: null })
  desk.tellUnbooked({
    tone: 'ask',
    title: careText('defect.whereFrom'),
    ...about(gear, here.amount),
    question: { choices },
  })
}

/** Gear that is out comes back with the same scan; anything else stays where it is, as does all on site. */
export function markDefect(desk: Desk, subject: Subject, code: string): void | Promise<void> {
  if (subject.kind === 'place')
    return desk.tell({ tone: 'error', title: careText('defect.ask'), subject: text('ask.notThat', { code }) })
  const { job, to, caseKey, amount } = desk.state
  const isReturning = job?.mode === 'return'
  const sequel = defectSequel(desk, subject, subject.kind === 'piece' ? 1 : (amount ?? 1))
  const noTarget = isReturning ? {} : { to_packable_type: null, to_packable_id: null }
  const back = { ...scanFor(desk, code, 'return'), ...noTarget, defective: true }
  // While a case is checked or a shelf is counted, that is where uncoded pieces come from.
  const site = job?.mode === 'site' ? optionalPlaceKey('Event', job.eventId) : null
  const at = isCareMode(job?.mode) ? (to ?? caseKey) : site
  const here = {
    ...scanFor(desk, code, 'defect'),
    ...(at && { ...placeFields('from', at), from_only: true }),
  }
  desk.set({ isDefect: false })
  if (site) return bookScan(desk, here, sequel)

  if (subject.kind === 'article')
    return isReturning
      ? returnUncoded(desk, subject.article.id, back, sequel)
      : askWhereFrom(desk, subject, here, back, sequel)
  if (desk.station.judge(back).verdict.holder)
    return (isReturning ? returnGear : bookScan)(desk, back, sequel)
  return bookScan(desk, isReturning ? { ...here, holders: truckOf(desk).holders } : here, sequel)
}
