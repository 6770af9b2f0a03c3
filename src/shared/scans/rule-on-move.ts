import type { ArticleState, PieceState, PlaceState } from '../api/replica'
import { amountOf } from '../care/case-report'
import { hasDefect } from '../care/conditions'
import { sum } from '../iterables'
import { holderOf, isAway, isCase, nestingProblem } from '../stock-view/place-tree'
import { contentsOf } from '../stock-view/stock-view'
import type { PlaceKey } from '../stock/places'
import { refusalAsDue } from './due-pieces'
import { drawFrom, hasOnlyCodedPieces, takeableLots } from './pick-lots'
import { pieceStep, refusal, type Plan, type Situation, type Step, type Subject } from './plan'

/** Blocked gear may be moved about a warehouse, but not given out. */
function leavesForOthers({ view }: Situation, from: PlaceKey, to: PlaceKey): boolean {
  const target = holderOf(view.places, to)
  return isAway(target) && target !== holderOf(view.places, from)
}

/** The event or person that has it, unless the scan itself names them as its source or target. */
function foreignHolder({ view, from }: Situation, place: PlaceKey, to: PlaceKey): PlaceKey | null {
  const holder = holderOf(view.places, place)
  const isNamed = holder === holderOf(view.places, from) || holder === holderOf(view.places, to)
  return isAway(holder) && !isNamed ? holder : null
}

function movePiece(situation: Situation, piece: PieceState, to: PlaceKey): Plan {
  if (!piece.place) return refusal('no_stock', { cause: 'left_the_firm' })
  if (piece.place === to && piece.condition !== 'missing') return refusal('duplicate')
  if (piece.inspection_result === 'failed' && leavesForOthers(situation, piece.place, to))
    return refusal('blocked', { cause: 'inspection_failed' })
  if (hasDefect(piece) && leavesForOthers(situation, piece.place, to)) {
    return refusal('blocked', { cause: 'defective' })
  }
  return {
    result: 'done',
    steps: [pieceStep(piece, piece.place, to)],
    holder: foreignHolder(situation, piece.place, to),
  }
}

function moveUncoded(situation: Situation, article: ArticleState, to: PlaceKey): Plan {
  if (hasOnlyCodedPieces(article)) return refusal('needs_piece_code')
  const lots = takeableLots({ ...situation, to }, article)
  const allowed = lots.filter((lot) => lot.condition === 'ok' || !leavesForOthers(situation, lot.place, to))
  const count = sum(allowed, (lot) => lot.amount)
  if (count >= situation.amount)
    return { result: 'done', steps: drawFrom(article.id, allowed, situation.amount, () => to) }
  if (count === 0 && lots.length > 0) return refusal('blocked', { cause: 'defective' })
  const { places } = situation.view
  const isRestInSets =
    !situation.isOnlySource &&
    article.lots.some(
      ({ place }) =>
        place !== to &&
        place !== situation.from &&
        !isAway(holderOf(places, place)) &&
        amountOf(places.get(place)?.set_contents ?? [], article.id) > 0,
    )
  return refusal('no_stock', {
    count,
    cause: isRestInSets ? 'set_contents' : situation.isOnlySource ? 'only_source' : null,
  })
}

function moveCase(situation: Situation, place: PlaceState, to: PlaceKey): Plan {
  const { view } = situation
  if (!isCase(place) || !place.parent) return refusal('not_packable', { cause: 'not_movable' })
  if (place.parent === to) return refusal('duplicate')
  const cause = nestingProblem(view.places, place.key, to)
  if (cause) return refusal('not_packable', { cause })

  const contents = leavesForOthers(situation, place.parent, to) ? contentsOf(view, place.key) : []
  const problems = contents
    .filter((content) => content.condition !== 'ok')
    .map(({ article_id, amount }) => ({
      kind: 'blocked' as const,
      article_id,
      amount,
      name: view.articles.get(article_id)?.name ?? '',
    }))
  if (problems.length > 0) return refusal('blocked', { problems })
  const steps = [{ container: place.key, from: place.parent, to }]
  return { result: 'done', steps, holder: foreignHolder(situation, place.parent, to) }
}

/** Whether and how the subject can get to `to`, before anyone is asked about its `holder`. */
export function planMove(situation: Situation, subject: Subject, to: PlaceKey): Plan {
  const target = situation.view.places.get(to)
  if (!target || target.archived) return refusal('not_packable', { cause: 'no_target' })
  if (subject.kind === 'piece') return movePiece(situation, subject.piece, to)
  if (subject.kind === 'article') return moveUncoded(situation, subject.article, to)
  return moveCase(situation, subject.place, to)
}

/** Taking gear from another event or a person needs one confirmation. */
export function askAboutHolder({ force }: Situation, plan: Plan): Plan {
  return plan.result === 'done' && plan.holder && !force
    ? refusal('elsewhere', { holder: plan.holder })
    : plan
}

export function isLending(situation: Situation, [step]: Step[]): boolean {
  return step !== undefined && leavesForOthers(situation, step.from, step.to)
}

export function ruleOnMove(situation: Situation, subject: Subject): Plan {
  if (!situation.to) return refusal('not_packable', { cause: 'no_target' })
  const plan = planMove(situation, subject, situation.to)
  const due = isLending(situation, plan.steps) && refusalAsDue(situation, situation.dueBackAt, subject)
  return due || askAboutHolder(situation, plan)
}
