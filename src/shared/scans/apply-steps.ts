// What the ledger would make of a scan's steps, done to a view. A station without its server lives on this.
import type { EventState, Lot, PieceState } from '../api/replica'
import type { Amount } from '../care/case-report'
import { hasDeparted, statusAfterPacking, statusAfterTakingOff } from '../events/status'
import { holderOf, isCase, nearestShelf, subtreeOf } from '../stock-view/place-tree'
import { contentsOf, tallyOf, type StockView } from '../stock-view/stock-view'
import { tallyChange, tallyForLeaving, type MoveReason, type TallyColumn } from '../stock/moves'
import { eventIdOf, type PlaceKey } from '../stock/places'
import type { Things } from '../stock/things'
import { mayUnpackWaiting } from '../trips/follow-move'
import { applyToLoading, isWaiting } from './apply-loading'
import type { ItemStep, Step } from './plan'

/** A step as it was applied, which is enough to take it back. */
export interface AppliedStep {
  step: Step
  from_tally: TallyColumn | null
  to_tally: TallyColumn | null
  /** What the piece or case was before, as far as going back does not restore it. */
  before?: Pick<PieceState, 'has_defect' | 'moved_at'>
  /** What of it was waiting for a further trip. */
  waited?: Things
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

function relocate(
  view: StockView,
  step: Step,
  { moved_at, has_defect }: Required<AppliedStep>['before'],
): void {
  const shelf = nearestShelf(view.places, step.to) ?? nearestShelf(view.places, step.from)
  if ('container' in step) {
    const place = view.places.get(step.container)
    if (place)
      view.places.set(place.key, {
        ...place,
        parent: step.to,
        moved_at,
        last_shelf: shelf ?? place.last_shelf,
      })
  } else if (step.entity_id) {
    const piece = view.pieces.get(step.entity_id)
    const change = {
      place: step.to,
      condition: step.to_condition,
      moved_at,
      ...(has_defect !== undefined && { has_defect }),
    }
    if (piece) view.pieces.set(piece.id, { ...piece, ...change, last_shelf: shelf ?? piece.last_shelf })
  } else {
    const article = view.articles.get(step.article_id)
    if (article) view.articles.set(article.id, { ...article, lots: shiftLots(article.lots, step, shelf) })
  }
}

/** A station that is not told whose loss it is leaves the tallies to the server. */
function applyToLosses(view: StockView, step: ItemStep, sourceId: number | null): void {
  const sign = Number(step.to_condition === 'missing') - Number(step.from_condition === 'missing')
  const article = view.articles.get(step.article_id)
  if (sign === 0 || !article) return
  const event_id = step.charged_to === undefined ? sourceId : step.charged_to
  const shift = (id: number | null, amount: number): void => {
    const event = view.events.get(id ?? 0)
    const amounts = [{ article_id: article.id, amount }]
    if (event)
      view.events.set(event.id, counted(counted(event, 'returned', amounts, 1), 'missing', amounts, -1))
  }
  if (event_id !== sourceId) {
    shift(event_id, sign * step.amount)
    shift(sourceId, -step.amount)
  }
  if (step.entity_id) return

  const was_defective = [step.from_condition, step.to_condition].includes('defective')
  const losses = (article.losses ?? []).map((loss) => ({ ...loss }))
  const box = isCase(view.places.get(step.from)) ? step.from : null
  if (sign > 0) losses.push({ event_id, case: box, amount: step.amount, was_defective })
  let found = sign < 0 ? step.amount : 0
  for (const loss of losses.filter((each) => each.event_id === event_id)) {
    const share = Math.min(found, loss.amount)
    found -= share
    loss.amount -= share
  }
  view.articles.set(article.id, { ...article, losses: losses.filter((loss) => loss.amount > 0) })
}

function apply(view: StockView, step: Step, at: number, why: MoveReason | AppliedStep): AppliedStep {
  const undoes = typeof why === 'string' ? undefined : why
  const piece = 'container' in step ? undefined : view.pieces.get(step.entity_id ?? 0)
  const moved_at = ('container' in step ? view.places.get(step.container) : piece)?.moved_at ?? null
  const applied: AppliedStep = {
    step,
    from_tally: null,
    to_tally: null,
    before: { moved_at, has_defect: piece?.has_defect },
  }
  const reason = 'amount' in step && step.to_condition === 'missing' ? 'missing' : 'move'
  const [fromHolder, toHolder] = [holderOf(view.places, step.from), holderOf(view.places, step.to)]
  const source = view.events.get(eventIdOf(fromHolder) ?? 0)
  const target = view.events.get(eventIdOf(toHolder) ?? 0)
  if (source !== target) {
    const amounts = 'container' in step ? contentsOf(view, step.container) : [step]
    if (source) {
      const status = undoes ? source.status : statusAfterTakingOff(source, at, toHolder)
      const isUnpacked =
        typeof why === 'string' && mayUnpackWaiting(source, why, at) && isWaiting(view, source, step)
      applied.from_tally = undoes?.to_tally ?? tallyForLeaving(hasDeparted(status) && !isUnpacked, reason)
      view.events.set(source.id, { ...counted(source, applied.from_tally, amounts, -1), status })
    }
    if (target) {
      applied.to_tally = undoes?.from_tally ?? 'packed'
      const status = statusAfterPacking(target.status)
      view.events.set(target.id, { ...counted(target, applied.to_tally, amounts, 1), status })
    }
  }
  applied.waited = applyToLoading(view, step, [source?.id, target?.id], applied, undoes?.waited)
  const isSettled = (tally: TallyColumn | null): boolean => tally !== null && tally !== 'packed'
  const isTransferred = Boolean((isSettled(applied.from_tally) ? source : target)?.to_warehouse_id)
  if (
    'container' in step &&
    !isTransferred &&
    (isSettled(applied.from_tally) || isSettled(applied.to_tally))
  ) {
    const unchecked = isSettled(applied.from_tally)
    for (const box of subtreeOf(view.places, step.container))
      view.places.set(box.key, { ...box, unchecked, last_event_id: unchecked ? source?.id : null })
  }
  if ('amount' in step) applyToLosses(view, step, source?.id ?? null)
  relocate(
    view,
    step,
    undoes?.before ?? { moved_at: at, has_defect: 'amount' in step ? step.has_defect : undefined },
  )
  return applied
}

export function applySteps(
  view: StockView,
  steps: Step[],
  at: number,
  reason: MoveReason = 'return',
): AppliedStep[] {
  return steps.map((step) => apply(view, step, at, reason))
}

export function revertSteps(view: StockView, applied: AppliedStep[], at: number): void {
  for (const original of [...applied].reverse()) {
    const { step } = original
    const conditions =
      'container' in step ? {} : { from_condition: step.to_condition, to_condition: step.from_condition }
    apply(view, { ...step, ...conditions, from: step.to, to: step.from }, at, original)
  }
}
