import i18next from 'i18next'
import { isHarmless } from '@shared/api/scan-results'
import type { Note, Verdict } from '@shared/api/scans'
import { groupBy, sum } from '@shared/iterables'
import { placeText } from '@renderer/text/place-text'
import type { Notice } from './desk-state'
import { figuresText, scannedText, shortName, text } from './wording'

const SHOWN_PROBLEMS = 3

/** Not every result has a hint, and a newer server may send causes and notes that this client does not know. */
function textIfAny(key: string, params: Record<string, unknown>): string {
  return i18next.exists(`desk:${key}`, params) ? text(key, params) : ''
}

function subjectText({ subject, amount }: Verdict, code: string): string {
  if (!subject) return code
  if (subject.place) return `${subject.code} · ${subject.name} · ${text('pieces', { count: amount })}`
  return scannedText(subject.name, subject.entity_id ? subject.code : null, amount)
}

function noteText(note: Note): string {
  return textIfAny(`note.${note.kind}`, { ...note, count: note.amount })
}

/** For a return, who was credited; else every place that was drawn from. */
function sourcesText({ sources = [], direction }: Verdict): string | undefined {
  const groups = groupBy(sources, ({ place, holder }) => shortName(direction === 'return' ? holder : place))
  const texts = [...groups].map(([name, same]) => `${sum(same, ({ amount }) => amount)} × ${name}`)
  return texts.length > 1 ? texts.join(', ') : undefined
}

function wordDone(verdict: Verdict, code: string): Pick<Notice, 'tone' | 'title'> & { details: string[] } {
  const { direction, from, to, holder, notes, trip } = verdict
  const isWarned =
    verdict.after_departure ||
    trip?.is_overloaded ||
    notes.some((note) => note.kind !== 'needed_by' && note.kind !== 'found')
  const tone = isWarned ? 'warn' : 'done'
  const neededBy = notes.find((note) => note.kind === 'needed_by')
  const goesBack = verdict.goes_back ?? []
  const [owed] = goesBack
  // Of a case or a handful, only a part may be the supplier's.
  const isAllOwed =
    goesBack.length === 1 && owed?.amount === verdict.amount && !verdict.subject?.place && !neededBy
  const titles = {
    pack: to?.type === 'Container' ? text('done.packInto', { place: shortName(to) }) : text('done.pack'),
    return: neededBy ? text('done.onward', neededBy) : text('done.return', { place: shortName(to) }),
    move: text(to?.type === 'User' ? 'done.lend' : 'done.move', { place: shortName(to) }),
    label: text('done.label', { code }),
    defect: text('done.defect'),
    repair: text('done.repair'),
    load: text(trip?.is_overloaded ? 'done.overloaded' : 'done.load', trip),
  }
  const source = ['label', 'repair', 'load'].includes(direction) ? null : (holder ?? from)
  const details = [
    trip && `${trip.name}: ${figuresText(trip)}.`,
    ...notes.map(noteText),
    ...(isAllOwed ? [] : goesBack.map((each) => text('hire.partGoesBack', each))),
    verdict.supplier && !owed && text('hire.whose', { supplier: verdict.supplier }),
    verdict.after_departure && text('notOnNote'),
    (neededBy || isAllOwed) && to && text('bookedTo', { place: placeText(to) }),
    source && text('cameFrom', { place: sourcesText(verdict) ?? placeText(source) }),
  ]
  return {
    tone,
    title: isAllOwed ? text('hire.goesBack', owed) : titles[direction],
    details: details.filter((detail): detail is string => Boolean(detail)),
  }
}

function wordRefusal(verdict: Verdict): Pick<Notice, 'tone' | 'title'> & { details: string[] } {
  const { result, direction, cause, holder, from, problems, subject, count } = verdict
  const params = {
    holder: shortName(holder),
    count: count ?? 0,
    context: direction,
    trip: verdict.other_trip,
  }
  const title = direction === 'load' && cause && textIfAny(`loadRefusal.${cause}`, params)
  const listed = subject?.place ? problems : []
  const details = [
    cause ? textIfAny(`cause.${cause}`, params) : textIfAny(`hint.${result}`, params),
    ...listed.slice(0, SHOWN_PROBLEMS).map((problem) => text(`problem.${problem.kind}`, problem)),
    listed.length > SHOWN_PROBLEMS && text('moreProblems', { count: listed.length - SHOWN_PROBLEMS }),
    verdict.supplier && text('hire.whose', { supplier: verdict.supplier }),
    holder && result !== 'elsewhere' && !title && text('heldBy', params),
    isHarmless(result) && direction !== 'load' && from && text('liesAt', { place: placeText(from) }),
  ]
  return {
    tone: isHarmless(result) ? 'info' : 'error',
    title: title || text(`result.${result}`, { ...params, defaultValue: text('notBooked') }),
    details: details.filter((detail): detail is string => Boolean(detail)),
  }
}

/** A verdict as the sentences that the crew reads. */
export function wordVerdict(verdict: Verdict, code: string): Notice & { details: string[] } {
  const { result, subject, line, direction } = verdict
  return {
    ...(result === 'done' ? wordDone(verdict, code) : wordRefusal(verdict)),
    subject: subjectText(verdict, code),
    picture: subject?.icon,
    articleId: subject?.article_id,
    articleCode: subject?.article_id && !subject.entity_id ? code : undefined,
    box: result === 'done' ? subject?.place : null,
    progress:
      line && (line.booked > 0 || line.out > 0)
        ? text(direction === 'return' ? 'stillOut' : 'ofBooked', line)
        : undefined,
  }
}
