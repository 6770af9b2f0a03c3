// Each piece that is scanned has passed its inspection, unless the command "defective" came first.
import i18next from 'i18next'
import { conditionAfter, hasDefect } from '@shared/care/conditions'
import { dayAfter, dayOf, endOfDay } from '@shared/care/days'
import { parseReading, READINGS, readingTexts, type ReadingName, type Readings } from '@shared/care/readings'
import type { Subject } from '@shared/scans/plan'
import { holderOf, isAway } from '@shared/stock-view/place-tree'
import { randomKey } from '@renderer/device/random-key'
import { isDay } from '@renderer/text/day-and-time-text'
import type { Desk, DeskStep } from '../core/desk'
import type { InspectionForm } from '../core/desk-state'
import { about, careText, nameAt, text } from '../core/wording'

/** The readings as typed, or the name of one that is none. */
function parseReadings(typed: InspectionForm['readings']): Readings | ReadingName {
  const readings: Readings = {}
  for (const name of READINGS.filter((each) => typed[each]?.trim())) {
    const reading = parseReading(typed[name] ?? '')
    if (!reading) return name
    readings[name] = reading.value
    if (reading.relation) readings.relations = { ...readings.relations, [name]: reading.relation }
  }
  return readings
}

/** The scan empties the fields, so the notice shows what went with it. */
function readingsText(readings: Readings): string[] {
  const texts = readingTexts(readings, i18next.language).map(([name, value]) =>
    careText(`inspect.value.${name}`, { value }),
  )
  return texts.length > 0 ? [texts.join(' · ')] : []
}

export async function scanForInspection(desk: Desk, subject: Subject, code: string): Promise<void> {
  const refuse = (title: string): void => desk.tellUnbooked({ tone: 'error', title, ...about(subject) })
  if (subject.kind !== 'piece') return refuse(text('result.needs_piece_code'))
  const { piece, article } = subject
  if (!piece.place) return refuse(text('result.no_stock'))
  if (piece.subhire_id) return refuse(text('hire.notOursToInspect'))
  const { inspector, day, readings: typed, ...texts } = desk.state.inspection
  const readings = parseReadings(typed)
  if (typeof readings === 'string')
    return refuse(
      careText('inspect.wrongReading', {
        name: careText(`inspect.reading.${readings}`),
        typed: typed[readings],
      }),
    )
  const { zone, date } = desk.around.dates()
  const today = dayOf(desk.now, zone)
  const inspected_on = day || today
  if (!isDay(inspected_on)) return refuse(careText('inspect.wrongDay'))
  if (inspected_on > today) return refuse(careText('inspect.inFuture'))

  const result = desk.state.isDefect ? 'failed' : 'passed'
  const months = result === 'passed' ? article.inspection_months : null
  const dueAt = months ? endOfDay(dayAfter(inspected_on, { months }), zone) : null
  // An older record that is entered late completes the history, and changes nothing else.
  const isLate = inspected_on < (piece.inspected_on ?? '')
  const hasNews = texts.note !== '' || Object.keys(readings).length > 0
  if (dueAt && dueAt === piece.inspection_due_at && piece.condition !== 'missing' && !hasNews)
    return desk.tellUnbooked({ tone: 'info', title: careText('inspect.already'), ...about(subject) })

  const key = randomKey()
  const { id, condition, inspection_result, inspection_due_at } = piece
  const before = { condition, inspection_result, inspection_due_at, inspected_on: piece.inspected_on }
  const change = isLate
    ? before
    : ({
        condition: conditionAfter(piece, result),
        inspection_result: result,
        inspection_due_at: dueAt,
        inspected_on,
        has_defect: hasDefect(piece),
      } as const)
  const body = {
    key,
    code,
    inspected_on,
    inspector: inspector.trim() || (desk.around.userName() ?? ''),
    result,
    ...texts,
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
  const term = validTo
    ? isValid
      ? 'validUntil'
      : 'expired'
    : change.inspection_result === 'failed'
      ? 'blocked'
      : 'noInterval'
  const holder = holderOf(desk.stock.places, piece.place)
  const details = [
    ...(isLate ? [careText('inspect.late')] : []),
    careText(`inspect.${term}`, { date: validTo && date(validTo) }),
    ...(condition === 'missing' && !isLate ? [text('note.found')] : []),
    ...(result === 'passed' && hasDefect(piece) ? [text('note.defective')] : []),
    ...(change.condition === 'defective' && isAway(holder)
      ? [text('heldBy', { holder: nameAt(desk.stock, holder) })]
      : []),
    ...readingsText(readings),
  ]
  const tone = term === 'validUntil' && !isLate && change.condition === 'ok' ? 'done' : 'warn'
  const notice = {
    tone,
    title: careText(isLate ? 'inspect.filed' : `inspect.${result}`),
    ...about(subject),
    details,
  } as const
  desk.tell(notice, { booking: null, takeBack })
}
