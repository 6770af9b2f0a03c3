// Each piece that is scanned has passed its inspection, unless the command "defective" came first.
import { dayAfter, dayOf, endOfDay } from '@shared/care/days'
import { conditionAfter, READINGS, type Readings } from '@shared/care/inspections'
import type { Subject } from '@shared/scans/plan'
import { randomKey } from '@renderer/device/random-key'
import { isDay } from '@renderer/text/day-and-time-text'
import type { Desk, DeskStep } from '../core/desk'
import { about, careText, text } from '../core/wording'

/** The scan empties the fields, so the answer shows what went with it. */
function readingsText(readings: Readings): string[] {
  const taken = READINGS.filter((name) => readings[name] != null)
  const texts = taken.map((name) => careText(`inspect.value.${name}`, { value: readings[name] }))
  return texts.length > 0 ? [texts.join(' · ')] : []
}

export async function scanForInspection(desk: Desk, subject: Subject, code: string): Promise<void> {
  const refuse = (title: string): void => desk.tellUnbooked({ tone: 'error', title, ...about(subject) })
  if (subject.kind !== 'piece') return refuse(text('result.needs_piece_code'))
  const { piece, article } = subject
  if (!piece.place) return refuse(text('result.no_stock'))
  const { inspector, day, readings, note } = desk.state.inspection
  const { zone, date } = desk.around.dates()
  const today = dayOf(desk.now, zone)
  const inspected_on = day || today
  if (!isDay(inspected_on)) return refuse(careText('inspect.wrongDay'))
  if (inspected_on > today) return refuse(careText('inspect.inFuture'))

  const result = desk.state.isDefect ? 'failed' : 'passed'
  const months = result === 'passed' ? article.inspection_months : null
  const dueAt = months ? endOfDay(dayAfter(inspected_on, { months }), zone) : null
  // An older pass that is entered late completes the history, and changes nothing else.
  const isLate = inspected_on < today && dueAt !== null && dueAt < (piece.inspection_due_at ?? 0)
  const hasNews = note !== '' || Object.values(readings).some((value) => value != null)
  if (dueAt && dueAt === piece.inspection_due_at && piece.condition !== 'missing' && !hasNews)
    return desk.tellUnbooked({ tone: 'info', title: careText('inspect.already'), ...about(subject) })

  const key = randomKey()
  const { id, condition, inspection_result, inspection_due_at } = piece
  const before = { condition, inspection_result, inspection_due_at }
  const change = isLate
    ? before
    : ({
        condition: conditionAfter(piece, result),
        inspection_result: result,
        inspection_due_at: dueAt,
      } as const)
  const body = {
    key,
    code,
    inspected_on,
    inspector: inspector.trim() || (desk.around.userName() ?? ''),
    result,
    note,
    ...readings,
  } as const
  await desk.station.request('POST inspections', { body }, { kind: 'piece', id, change }, { isScan: true })
  desk.set(({ inspection }) => ({
    isDefect: false,
    amount: null,
    inspection: { ...inspection, readings: {}, note: '' },
  }))

  const takeBack: DeskStep = async ({ station }) => {
    await station.request(
      'POST inspections/withdrawals',
      { body: { key } },
      { kind: 'piece', id, change: before },
    )
  }
  const validTo = change.inspection_due_at
  const isValid = (validTo ?? 0) > desk.now
  const term = isLate ? 'late' : isValid ? 'validUntil' : 'expired'
  const outcome = validTo ? term : result === 'failed' ? 'blocked' : 'noInterval'
  const details = [
    careText(`inspect.${outcome}`, { date: validTo && date(validTo) }),
    ...(condition === 'missing' && !isLate ? [text('note.found')] : []),
    ...(result === 'passed' && change.condition === 'defective' ? [text('note.defective')] : []),
    ...readingsText(readings),
  ]
  const tone = outcome === 'validUntil' && change.condition === 'ok' ? 'done' : 'warn'
  const notice = { tone, title: careText(`inspect.${result}`), ...about(subject), details } as const
  desk.tell(notice, { booking: null, takeBack })
}
