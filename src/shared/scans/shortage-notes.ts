import type { ArticleState } from '../api/replica'
import type { Note } from '../api/scans'
import { shortagesIn } from '../availability/availability'
import type { DatedTally, Supply } from '../availability/demand'
import { HOUR_MS } from '../durations'
import { isReserving } from '../events/status'
import { indexBy, sortBy } from '../iterables'
import { holderOf } from '../stock-view/place-tree'
import { supplyOf } from '../stock-view/stock-view'
import { outOf, settledOf } from '../stock/moves'
import { eventIdOf, optionalPlaceKey, placeType, type PlaceKey } from '../stock/places'
import type { Situation } from './plan'

/** Gear that is wanted again within this time is not worth shelving. */
export const NEEDED_SOON_MS = 48 * HOUR_MS

function noteOn(
  kind: Note['kind'],
  { view }: Situation,
  tally: DatedTally,
  article: ArticleState,
  amount: number,
): Note {
  const name = view.events.get(tally.event_id)?.name ?? ''
  return { kind, event_id: tally.event_id, name, article_name: article.name, amount }
}

function afterPacking(supply: Supply, target: DatedTally, sourceId: number | null, amount: number): Supply {
  const tallies = supply.tallies.map((tally) =>
    tally.event_id === sourceId ? { ...tally, packed: tally.packed - amount } : tally,
  )
  const others = tallies.filter((tally) => tally.event_id !== target.event_id)
  return { ...supply, tallies: [...others, { ...target, packed: target.packed + amount }] }
}

/** The other events that have enough of an article now, and will lack some once `target` has `amount` more. */
export function leavesShort(
  situation: Situation,
  article: ArticleState,
  amount: number,
  target: DatedTally,
  source: PlaceKey | null,
): Note[] {
  const before = supplyOf(situation.view, article)
  const after = afterPacking(before, target, eventIdOf(source), amount)
  return worsened(situation, article, before, after, target.event_id)
}

/** The events that will lack some of an article once `amount` of it is blocked. */
export function blockLeavesShort(
  situation: Situation,
  article: ArticleState,
  amount: number,
  source: PlaceKey | null,
): Note[] {
  const before = supplyOf(situation.view, article)
  const sourceId = eventIdOf(source)
  const tallies = before.tallies.map((tally) =>
    tally.event_id === sourceId ? { ...tally, returned: tally.returned + amount } : tally,
  )
  const lost = source && placeType(source) === 'User' ? 0 : amount
  return worsened(
    situation,
    article,
    { ...before, tallies },
    { ...before, tallies, usable: before.usable - lost },
    sourceId,
  )
}

function worsened(
  situation: Situation,
  article: ArticleState,
  before: Supply,
  after: Supply,
  exceptId: number | null,
): Note[] {
  const lackAfter = shortagesIn(after, situation.clock)
  const short = after.tallies.filter((tally) => tally.event_id !== exceptId && lackAfter(tally) > 0)
  if (short.length === 0) return []
  const lackBefore = shortagesIn(before, situation.clock)
  const talliesBefore = indexBy(before.tallies, (tally) => tally.event_id)
  return sortBy(short, (tally) => [tally.window_start, tally.event_id]).flatMap((tally) => {
    const [lack, earlier] = [lackAfter(tally), talliesBefore.get(tally.event_id)]
    return earlier && lack > lackBefore(earlier)
      ? [noteOn('leaves_short', situation, tally, article, lack)]
      : []
  })
}

/** The next event that has yet to pack an article that has just come back from `source` to `target`. */
export function neededBy(
  situation: Situation,
  article: ArticleState,
  source: PlaceKey | null,
  target: PlaceKey,
): Note[] {
  const { now } = situation.clock
  const openOf = (tally: DatedTally): number => tally.booked - settledOf(tally) - outOf(tally)
  const here = holderOf(situation.view.places, target)
  const leavesFromHere = ({ event_id }: DatedTally): boolean =>
    (optionalPlaceKey('Warehouse', situation.view.events.get(event_id)?.warehouse_id) ?? here) === here
  const waiting = supplyOf(situation.view, article).tallies.filter(
    (tally) =>
      tally.event_id !== eventIdOf(source) &&
      leavesFromHere(tally) &&
      isReserving(tally.status) &&
      tally.status !== 'shipping' &&
      tally.window_start < now + NEEDED_SOON_MS &&
      tally.window_end > now &&
      openOf(tally) > 0,
  )
  const [next] = sortBy(waiting, (tally) => [tally.window_start, tally.event_id])
  return next ? [noteOn('needed_by', situation, next, article, openOf(next))] : []
}
