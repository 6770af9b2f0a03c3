import type { EventState } from '../api/replica'
import type { Verdict } from '../api/scans'
import { isPackable } from '../events/status'
import { holderOf, isCase, isWithin } from '../stock-view/place-tree'
import { contentsOf, tallyOf, type StockView } from '../stock-view/stock-view'
import { outOf } from '../stock/moves'
import { placeKey, type PlaceKey } from '../stock/places'
import { refusalAsDue } from './due-pieces'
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
  const source = subject.kind === 'article' ? situation.from : place
  if (isWithin(view.places, source, eventKey)) return plan

  const due = plan.result === 'done' && refusalAsDue(situation, event.window_end, subject)
  if (due) return due

  // "Not booked" tells the person more than "none in stock" does.
  const isListRelevant = plan.result === 'done' || (plan.result === 'no_stock' && subject.kind === 'article')
  const problems =
    isListRelevant && !force ? surplusOf(view, event, amountsOf(view, subject, situation.amount)) : []
  if (problems.length === 0) return askAboutHolder(situation, plan)
  const result = problems.some((problem) => problem.kind === 'not_on_list') ? 'not_on_list' : 'too_many'
  return refusal(result, { problems, holder: plan.holder })
}
