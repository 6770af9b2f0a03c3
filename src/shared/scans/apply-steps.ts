// What the ledger would make of a scan's steps, done to a view. A station without its server lives on this.
import type { EventState, Lot } from '../api/replica'
import type { Amount } from '../care/case-report'
import { hasDeparted, statusAfterPacking, statusAfterTakingOff } from '../events/status'
import { holderOf, nearestShelf, subtreeOf } from '../stock-view/place-tree'
import { contentsOf, tallyOf, type StockView } from '../stock-view/stock-view'
import { tallyChange, tallyForLeaving, type TallyColumn } from '../stock/moves'
import { eventIdOf, type PlaceKey } from '../stock/places'
import type { ItemStep, Step } from './plan'

/** A step as it was applied, which is enough to take it back. */
export interface AppliedStep {
  step: Step
  from_tally: TallyColumn | null
  to_tally: TallyColumn | null
}

function counted(event: EventState, column: TallyColumn, amounts: Amount[], sign: 1 | -1): EventState {
  const lines = new Map(event.lines.map((line) => [line.article_id, line]))
  for (const { article_id, amount } of amounts) {
    const line = lines.get(article_id) ?? tallyOf(event, article_id)
    lines.set(article_id, { ...line, [column]: line[column] + tallyChange(column, sign * amount) })
  }
  return { ...event, lines: [...lines.values()] }
}

function shiftLots(lots: Lot[], step: ItemStep, shelf: PlaceKey | null): Lot[] {
  const source = lots.find((lot) => lot.place === step.from && lot.condition === step.from_condition)
  const target = lots.find((lot) => lot.place === step.to && lot.condition === step.to_condition)
  const arrived = {
    place: step.to,
    condition: step.to_condition,
    amount: (target?.amount ?? 0) + step.amount,
    last_shelf: shelf ?? source?.last_shelf ?? null,
  }
  return lots
    .filter((lot) => lot !== target)
    .map((lot) => (lot === source ? { ...lot, amount: lot.amount - step.amount } : lot))
    .filter((lot) => lot.amount > 0)
    .concat(arrived)
}

function relocate(view: StockView, step: Step): void {
  const shelf = nearestShelf(view.places, step.to) ?? nearestShelf(view.places, step.from)
  if ('container' in step) {
    const place = view.places.get(step.container)
    if (place)
      view.places.set(place.key, { ...place, parent: step.to, last_shelf: shelf ?? place.last_shelf })
  } else if (step.entity_id) {
    const piece = view.pieces.get(step.entity_id)
    const change = { place: step.to, condition: step.to_condition }
    if (piece) view.pieces.set(piece.id, { ...piece, ...change, last_shelf: shelf ?? piece.last_shelf })
  } else {
    const article = view.articles.get(step.article_id)
    if (article) view.articles.set(article.id, { ...article, lots: shiftLots(article.lots, step, shelf) })
  }
}

function apply(view: StockView, step: Step, at: number, undoes?: AppliedStep): AppliedStep {
  const applied: AppliedStep = { step, from_tally: null, to_tally: null }
  const [fromHolder, toHolder] = [holderOf(view.places, step.from), holderOf(view.places, step.to)]
  const source = view.events.get(eventIdOf(fromHolder) ?? 0)
  const target = view.events.get(eventIdOf(toHolder) ?? 0)
  if (source !== target) {
    const amounts = 'container' in step ? contentsOf(view, step.container) : [step]
    if (source) {
      const status = undoes ? source.status : statusAfterTakingOff(source, at)
      applied.from_tally = undoes?.to_tally ?? tallyForLeaving(hasDeparted(status), 'move')
      view.events.set(source.id, { ...counted(source, applied.from_tally, amounts, -1), status })
    }
    if (target) {
      applied.to_tally = undoes?.from_tally ?? 'packed'
      const status = statusAfterPacking(target.status)
      view.events.set(target.id, { ...counted(target, applied.to_tally, amounts, 1), status })
    }
  }
  const isSettled = (tally: TallyColumn | null): boolean => tally !== null && tally !== 'packed'
  if ('container' in step && (isSettled(applied.from_tally) || isSettled(applied.to_tally))) {
    for (const box of subtreeOf(view.places, step.container))
      view.places.set(box.key, { ...box, unchecked: isSettled(applied.from_tally) })
  }
  relocate(view, step)
  return applied
}

export function applySteps(view: StockView, steps: Step[], at: number): AppliedStep[] {
  return steps.map((step) => apply(view, step, at))
}

export function revertSteps(view: StockView, applied: AppliedStep[], at: number): void {
  for (const original of [...applied].reverse()) {
    const { step } = original
    const conditions =
      'container' in step ? {} : { from_condition: step.to_condition, to_condition: step.from_condition }
    apply(view, { ...step, ...conditions, from: step.to, to: step.from }, at, original)
  }
}
