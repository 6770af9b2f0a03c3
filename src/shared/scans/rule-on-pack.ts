import type { EventState, PieceState } from '../api/replica'
import type { Verdict } from '../api/scans'
import { byArticle, reportOn } from '../care/case-report'
import { isDueBy } from '../care/inspections'
import { isPackable } from '../events/status'
import { holderOf, isCase, isWithin } from '../stock-view/place-tree'
import { contentsOf, tallyOf, type StockView } from '../stock-view/stock-view'
import { outOf } from '../stock/moves'
import { placeKey, type PlaceKey } from '../stock/places'
import { refusal, type Plan, type Situation, type Subject } from './plan'
import { askAboutHolder, planMove } from './rule-on-move'

/** How many of each article the subject brings along. */
export function amountsOf(view: StockView, subject: Subject, amount: number): Map<number, number> {
  if (subject.kind !== 'place') return new Map([[subject.article.id, subject.kind === 'piece' ? 1 : amount]])
  const amounts = new Map<number, number>()
  for (const content of contentsOf(view, subject.place.key)) {
    amounts.set(content.article_id, (amounts.get(content.article_id) ?? 0) + content.amount)
  }
  return amounts
}

function surplusOf(view: StockView, event: EventState, amounts: Map<number, number>): Verdict['problems'] {
  return [...amounts].flatMap(([article_id, amount]) => {
    const line = tallyOf(event, article_id)
    const surplus = Math.min(amount, outOf(line) + amount - line.booked)
    const kind = line.booked === 0 ? 'not_on_list' : 'too_many'
    return surplus > 0
      ? [{ kind, article_id, amount: surplus, name: view.articles.get(article_id)?.name ?? '' }]
      : []
  })
}

/** The pieces, in a case at any depth, that need an inspection before the event is back. */
export function dueDuring({ view, clock }: Situation, event: EventState, subject: Subject): PieceState[] {
  const until = Math.max(event.window_end, clock.now)
  if (subject.kind === 'place') return reportOn(view, subject.place.key, until).due
  return subject.kind === 'piece' && isDueBy(subject.piece, subject.article, until) ? [subject.piece] : []
}

function refusedAsDue(situation: Situation, event: EventState, subject: Subject): Verdict['problems'] {
  const { articles } = situation.view
  const refused = dueDuring(situation, event, subject).filter(
    (piece) => articles.get(piece.article_id)?.refuses_due,
  )
  return byArticle(refused.map(({ article_id }) => ({ article_id, amount: 1 }))).map((item) => ({
    ...item,
    kind: 'inspection_due',
    name: articles.get(item.article_id)?.name ?? '',
  }))
}

function recordedPlace(subject: Subject): PlaceKey | null {
  if (subject.kind === 'piece') return subject.piece.place
  return subject.kind === 'place' && isCase(subject.place) ? subject.place.parent : null
}

export function ruleOnPack(situation: Situation, subject: Subject): Plan {
  const { view, eventId, force } = situation
  const event = eventId ? view.events.get(eventId) : undefined
  if (!event || !isPackable(event.status)) return refusal('not_packable', { cause: 'event_status' })
  const eventKey = placeKey('Event', event.id)
  const to = situation.to ?? eventKey
  if (holderOf(view.places, to) !== eventKey) return refusal('not_packable', { cause: 'target_not_on_event' })

  // What is on the event counts once; scanned again, it can only go into the open case.
  const place = recordedPlace(subject)
  if (
    isWithin(view.places, place, to) ||
    (subject.kind === 'place' && isCase(subject.place) && subject.place.key === to)
  ) {
    return refusal('duplicate')
  }
  const plan = planMove(situation, subject, to)
  if (isWithin(view.places, place, eventKey)) return plan

  const due = plan.result === 'done' ? refusedAsDue(situation, event, subject) : []
  if (due.length > 0) return refusal('blocked', { cause: 'inspection_due', problems: due })

  // "Not booked" tells the person more than "none in stock" does.
  const isListRelevant = plan.result === 'done' || (plan.result === 'no_stock' && subject.kind === 'article')
  const problems =
    isListRelevant && !force ? surplusOf(view, event, amountsOf(view, subject, situation.amount)) : []
  if (problems.length === 0) return askAboutHolder(situation, plan)
  const result = problems.some((problem) => problem.kind === 'not_on_list') ? 'not_on_list' : 'too_many'
  return refusal(result, { problems, holder: plan.holder })
}
