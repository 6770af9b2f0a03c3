// What a step does to the marks of the events that it touches, and to what waits there. See `follow-loading.ts`.
import type { EventState, Loading } from '../api/replica'
import { hasDeparted } from '../events/status'
import { sum } from '../iterables'
import { cargoIn, type StockView } from '../stock-view/stock-view'
import type { TallyColumn } from '../stock/moves'
import type { PlaceKey } from '../stock/places'
import { itemKey, thingsOf, type Things } from '../stock/things'
import {
  afterLatePacking,
  afterLeaving,
  afterRepacking,
  isAllWaiting,
  noLongerWaiting,
} from '../trips/follow-move'
import { NO_LOADING } from '../trips/loading'
import type { Step } from './plan'

const keyAt = (step: Step, place: PlaceKey): string =>
  'container' in step ? step.container : itemKey(step, place)

function thingsAt(view: StockView, step: Step, place: PlaceKey): Things {
  return 'container' in step ? thingsOf(cargoIn(view, step.container)) : { [keyAt(step, place)]: step.amount }
}

function leftBehind(view: StockView, step: Step): Things {
  if ('container' in step || step.entity_id) return {}
  const lots = view.articles.get(step.article_id)?.lots ?? []
  return {
    [keyAt(step, step.from)]: sum(lots, (lot) => (lot.place === step.from ? lot.amount : 0)) - step.amount,
  }
}

export function isWaiting(view: StockView, { loading }: EventState, step: Step): boolean {
  return loading !== undefined && isAllWaiting(loading, thingsAt(view, step, step.from))
}

/** Runs once the step is counted on its events, and before anything changes place. Returns what has ceased to wait. */
export function applyToLoading(
  view: StockView,
  step: Step,
  [sourceId, targetId]: (number | undefined)[],
  { from_tally, to_tally }: Record<'from_tally' | 'to_tally', TallyColumn | null>,
  waitsAgain?: Things,
): Things | undefined {
  const [source, target] = [view.events.get(sourceId ?? 0), view.events.get(targetId ?? 0)]
  const save = (event: EventState, loading: Loading): void =>
    void view.events.set(event.id, { ...event, loading })
  let waited: Things | undefined
  if (source?.loading && step.from !== step.to) {
    const [left, isGone] = [leftBehind(view, step), hasDeparted(source.status)]
    if (source === target) {
      const things = { [keyAt(step, step.from)]: 'container' in step ? 1 : step.amount }
      save(source, afterRepacking(source.loading, { things, left }, keyAt(step, step.to), isGone))
    } else {
      const outflow = { things: thingsAt(view, step, step.from), left }
      const after = afterLeaving(source.loading, outflow, {
        hasDeparted: isGone,
        isUnpacked: from_tally === 'packed',
      })
      save(source, after)
      waited = noLongerWaiting(source.loading, after)
    }
  }
  if (target && hasDeparted(target.status)) {
    const things = to_tally === 'packed' ? thingsAt(view, step, step.to) : waitsAgain
    if (things) save(target, afterLatePacking(target.loading ?? NO_LOADING, things))
  }
  return waited
}
