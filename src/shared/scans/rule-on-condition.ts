// Gear becomes defective, or is repaired, where it lies.
import type { ArticleState, Lot } from '../api/replica'
import { hasDefect } from '../care/conditions'
import { sortBy, sum } from '../iterables'
import { holderOf, isAway, isCase, isWithin } from '../stock-view/place-tree'
import type { Condition } from '../stock/places'
import { drawFrom, hasOnlyCodedPieces } from './pick-lots'
import { pieceStep, refusal, type Plan, type Situation, type Step, type Subject } from './plan'

export function leftIn(condition: Condition, plan: Plan): Plan {
  const steps = plan.steps.map((step): Step =>
    'container' in step
      ? step
      : {
          ...step,
          to_condition: condition,
          ...(step.entity_id && { has_defect: condition === 'defective' }),
        },
  )
  return { ...plan, steps }
}

/** The place that was scanned before comes first, and cases last: theirs may be another event's affair. */
function lotsIn(
  { view, from, isOnlySource, warehouse }: Situation,
  article: ArticleState,
  condition: Condition,
): Lot[] {
  const { places } = view
  const lots = article.lots.filter(
    (lot) =>
      lot.condition === condition &&
      (from && isOnlySource
        ? isWithin(places, lot.place, from)
        : lot.place === from || !isAway(holderOf(places, lot.place))),
  )
  return sortBy(lots, ({ place, amount }) => [
    place !== from,
    isCase(places.get(place)),
    Boolean(places.get(place)?.unchecked),
    holderOf(places, place) !== warehouse,
    -amount,
  ])
}

function changeUncoded(
  situation: Situation,
  article: ArticleState,
  before: Condition,
  after: Condition,
): Plan {
  if (hasOnlyCodedPieces(article)) return refusal('needs_piece_code')
  const lots = lotsIn(situation, article, before)
  const count = sum(lots, (lot) => lot.amount)
  if (count < situation.amount) return refusal('no_stock', { count })
  return leftIn(after, {
    result: 'done',
    steps: drawFrom(article.id, lots, situation.amount, (lot) => lot.place),
  })
}

export function ruleOnDefect(situation: Situation, subject: Subject): Plan {
  if (subject.kind === 'place') return refusal('needs_piece_code')
  if (subject.kind === 'article') return changeUncoded(situation, subject.article, 'ok', 'defective')
  const { piece } = subject
  if (!piece.place) return refusal('no_stock', { cause: 'left_the_firm' })
  if (piece.condition === 'defective' && hasDefect(piece))
    return refusal('duplicate', { cause: 'already_defective' })
  return leftIn('defective', { result: 'done', steps: [pieceStep(piece, piece.place, piece.place)] })
}

export function ruleOnRepair(situation: Situation, subject: Subject): Plan {
  if (subject.kind === 'place') return refusal('needs_piece_code')
  if (subject.kind === 'article') return changeUncoded(situation, subject.article, 'defective', 'ok')
  const { piece } = subject
  if (!piece.place) return refusal('no_stock', { cause: 'left_the_firm' })
  if (piece.condition === 'ok') return refusal('duplicate', { cause: 'not_defective' })
  if (piece.inspection_result === 'failed' && !hasDefect(piece))
    return refusal('blocked', { cause: 'inspection_failed' })
  const step = pieceStep({ ...piece, has_defect: false }, piece.place, piece.place)
  return { result: 'done', steps: [{ ...step, has_defect: false }] }
}
