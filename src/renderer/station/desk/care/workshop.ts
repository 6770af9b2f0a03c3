// In the workshop, a scan asks what has become of defective gear.
import type { Scan } from '@shared/api/scans'
import { judgeWriteOff } from '@shared/scans/judge-scan'
import type { ItemStep, Subject } from '@shared/scans/ruling'
import type { Effect } from '../../offline/effects'
import { bookScan, scanFor } from '../book-scan'
import { setSource } from '../choose-place'
import { careText, tell, tellUnbooked, text, useDesk, type Desk, type Gear } from '../desk-state'
import { about } from '../wording'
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
    tellUnbooked(desk, { tone: 'done', title: careText('workshop.writtenOff'), ...about(gear, amount) })
  }
  const question = { confirm: { label: careText('workshop.writeOff'), run } }
  tell({ tone: 'ask', title: careText('workshop.reallyWriteOff'), ...about(gear, amount), question })
}

export function scanForWorkshop(desk: Desk, subject: Subject, code: string): void | Promise<void> {
  if (subject.kind === 'place') return setSource(subject.place)
  const scan = scanFor(code, 'repair')
  if (subject.kind === 'piece' && (subject.piece.condition === 'missing' || !subject.piece.place))
    return bookScan(desk, scanFor(code, 'return'))

  useDesk.setState({ amount: null })
  const steps = judgeWriteOff(desk.stock, scan, desk.stock.ownerOf(code))
  if (steps.length === 0) {
    const run = (): void | Promise<void> => {
      useDesk.setState({ amount: scan.amount ?? null })
      return markDefect(desk, subject, code)
    }
    const question = { confirm: { label: text('command.defect'), run } }
    return tell({
      tone: 'info',
      title: careText('workshop.notDefective'),
      ...about(subject, scan.amount),
      question,
    })
  }
  const choices = [
    { label: text('done.repair'), run: () => bookScan(desk, scan) },
    { label: careText('workshop.writeOff'), run: () => askToWriteOff(desk, subject, scan, steps) },
  ]
  tell({
    tone: 'ask',
    title: careText('workshop.ask'),
    ...about(subject, scan.amount),
    question: { choices },
  })
}
