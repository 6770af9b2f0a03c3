// What there is to know about a scan that was done all the same.
import type { PieceState } from '../api/replica'
import type { ScanDirection } from '../api/scan-results'
import type { Note } from '../api/scans'
import { reportOn } from '../care/case-report'
import { hasDefect } from '../care/conditions'
import { sum } from '../iterables'
import { holderOf, subtreeOf } from '../stock-view/place-tree'
import { datedTally, tallyOf, type StockView } from '../stock-view/stock-view'
import { eventIdOf, type PlaceKey } from '../stock/places'
import { dueBefore } from './due-pieces'
import type { Situation, Step, Subject } from './plan'
import { isLending } from './rule-on-move'
import { amountsOf } from './rule-on-pack'
import { blockLeavesShort, leavesShort, neededBy } from './shortage-notes'

function notesOnCase(view: StockView, key: PlaceKey): Note[] {
  const amount = sum(reportOn(view, key, 0).lacking, (item) => item.amount)
  const notes: Note[] = amount > 0 ? [{ kind: 'incomplete', amount }] : []
  return subtreeOf(view.places, key).some((box) => box.unchecked) ? [{ kind: 'unchecked' }, ...notes] : notes
}

function notesOnPiece(piece: PieceState, direction: ScanDirection): Note[] {
  if (hasDefect(piece) && direction !== 'repair') return [{ kind: 'defective' }]
  return piece.inspection_result === 'failed' ? [{ kind: 'inspection_failed' }] : []
}

export function notesOn(
  situation: Situation,
  direction: ScanDirection,
  subject: Subject,
  steps: Step[],
): Note[] {
  const { view, eventId } = situation
  const [step] = steps
  if (!step || direction === 'label') return []
  const source = holderOf(view.places, step.from)
  const event =
    direction === 'pack' && eventIdOf(source) !== eventId ? view.events.get(eventId ?? 0) : undefined
  const notes = [...amountsOf(view, subject, situation.amount)].flatMap(([articleId, amount]) => {
    const article = view.articles.get(articleId)
    if (article && situation.isDefective)
      return 'amount' in step && step.from_condition === 'ok'
        ? blockLeavesShort(situation, article, amount, source)
        : []
    if (article && direction === 'return') return neededBy(situation, article, source, step.to).slice(0, 1)
    if (!article || !event) return []
    return leavesShort(situation, article, amount, datedTally(event, tallyOf(event, articleId)), source)
  })
  const backAt =
    event?.window_end ?? (direction === 'move' && isLending(situation, steps) ? situation.dueBackAt : null)
  const due = backAt === null ? 0 : dueBefore(situation, backAt, subject).length
  if (due > 0) notes.unshift({ kind: 'inspection_due', amount: due })
  if (steps.some((each) => 'amount' in each && each.from_condition === 'missing'))
    notes.unshift({ kind: 'found' })
  if (subject.kind === 'piece') notes.unshift(...notesOnPiece(subject.piece, direction))
  else if ('amount' in step && step.to_condition === 'defective' && !situation.isDefective)
    notes.unshift({ kind: 'defective' })
  if (subject.kind === 'place' && backAt !== null) notes.unshift(...notesOnCase(view, subject.place.key))
  return notes.slice(0, 5)
}
