// In the workshop, a scan asks what has become of defective gear.
import type { Scan } from '@shared/api/scans'
import type { BlockedGear } from '@shared/api/workshop'
import { hasDefect } from '@shared/care/conditions'
import { sum } from '@shared/iterables'
import { judgeWriteOff } from '@shared/scans/judge-scan'
import type { ItemStep, Subject } from '@shared/scans/plan'
import { optionalPlaceKey } from '@shared/stock/places'
import type { Effect } from '@renderer/station/effects'
import type { Desk } from '../core/desk'
import type { Gear } from '../core/desk-state'
import { announceJob, switchJob } from '../core/switch-job'
import { about, careText, text } from '../core/wording'
import { bookScan, scanFor } from '../steps/book-scan'
import { setSource } from '../steps/choose-place'
import { markDefect } from './mark-defect'

function withoutThem(gear: Gear, steps: ItemStep[]): Effect {
  if (gear.kind === 'piece') return { kind: 'piece', id: gear.piece.id, change: { place: null } }
  const lots = gear.article.lots.map((lot) => {
    const step = steps.find(({ from }) => from === lot.place && lot.condition === 'defective')
    return { ...lot, amount: lot.amount - (step?.amount ?? 0) }
  })
  return { kind: 'article', id: gear.article.id, change: { lots: lots.filter((lot) => lot.amount > 0) } }
}

function askToWriteOff(desk: Desk, gear: Gear, scan: Scan, steps: ItemStep[]): void {
  const { code, amount, from_packable_type, from_packable_id } = scan
  const run = async (): Promise<void> => {
    const body = { code, amount, from_packable_type, from_packable_id }
    await desk.station.request('POST workshop/write-offs', { body }, withoutThem(gear, steps))
    // "Undo" would otherwise take back an earlier scan, and sound as if it had taken back this.
    desk.set(({ history }) => ({
      history: history.map((past) => ({ ...past, booking: null, takeBack: undefined })),
    }))
    desk.tellUnbooked({ tone: 'done', title: careText('workshop.writtenOff'), ...about(gear, amount) })
  }
  const question = { confirm: { label: careText('workshop.writeOff'), run } }
  desk.tell({
    tone: 'ask',
    title: careText('workshop.reallyWriteOff'),
    ...about(gear, amount),
    details: [careText('workshop.final')],
    question,
  })
}

function tellNotDefective(desk: Desk, gear: Gear, scan: Scan): void {
  const from = optionalPlaceKey(scan.from_packable_type, scan.from_packable_id)
  const lots = gear.kind === 'article' ? gear.article.lots : []
  const count = sum(lots, (lot) =>
    lot.condition === 'defective' && (!from || lot.place === from) ? lot.amount : 0,
  )
  if (count > 0 && count < (scan.amount ?? 1))
    return desk.tellUnbooked({
      tone: 'error',
      title: careText('workshop.fewer', { count }),
      ...about(gear, scan.amount),
    })
  const run = (): void | Promise<void> => {
    desk.set({ amount: scan.amount ?? null })
    return markDefect(desk, gear, scan.code)
  }
  const question = { confirm: { label: text('command.defect'), run } }
  desk.tell({ tone: 'info', title: careText('workshop.notDefective'), ...about(gear, scan.amount), question })
}

export function scanForWorkshop(desk: Desk, subject: Subject, code: string): void | Promise<void> {
  if (subject.kind === 'place') return setSource(desk, subject.place)
  const scan = scanFor(desk, code, 'repair')
  if (subject.kind === 'piece' && (subject.piece.condition === 'missing' || !subject.piece.place))
    return bookScan(desk, scanFor(desk, code, 'return'))

  desk.set({ amount: null })
  const steps = judgeWriteOff(desk.stock, scan, desk.stock.ownerOf(code))
  if (steps.length === 0) return tellNotDefective(desk, subject, scan)
  const hasFailed =
    subject.kind === 'piece' && subject.piece.inspection_result === 'failed' && !hasDefect(subject.piece)
  const inspect = (): void => {
    switchJob(desk, { mode: 'inspect', eventId: null })
    announceJob(desk)
  }
  const choices = [
    hasFailed
      ? { label: careText('workshop.inspectAgain'), run: inspect }
      : { label: text('done.repair'), run: () => bookScan(desk, scan) },
    { label: careText('workshop.writeOff'), run: () => askToWriteOff(desk, subject, scan, steps) },
  ]
  desk.tell({
    tone: 'ask',
    title: careText(hasFailed ? 'inspect.failedTag' : 'workshop.ask'),
    ...about(subject, scan.amount),
    details: hasFailed ? [careText('inspect.blocked')] : [],
    question: { choices },
  })
}

/** Asks about a whole row of the workshop's list. The place of uncoded pieces holds for this question only. */
export function askAboutBlocked(desk: Desk, gear: BlockedGear): void | Promise<void> {
  const code = gear.code?.code ?? gear.article.code ?? ''
  const subject = desk.stock.subjectOf(code)
  if (!subject) return desk.tell({ tone: 'error', title: text('result.unknown_code'), subject: code })
  const from = gear.code ? null : optionalPlaceKey(gear.packable_type, gear.packable_id)
  switchJob(desk, { mode: 'workshop', eventId: null }, { from, isOnlySource: true, amount: gear.amount })
  const asked = scanForWorkshop(desk, subject, code)
  desk.set({ from: null })
  return asked
}
