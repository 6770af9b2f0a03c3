import type { ArticleState } from '../api/replica'
import type { Note } from '../api/scans'
import { shortageOf } from '../availability/availability'
import type { Claim, Supply } from '../availability/demand'
import { HOUR_MS } from '../durations'
import { isReserving } from '../events/status'
import { sortBy } from '../iterables'
import { supplyOf } from '../stock-view/stock-view'
import { outOf, settledOf } from '../stock/moves'
import { eventIdOf, placeType, type PlaceKey } from '../stock/places'
import type { Situation } from './ruling'

/** Gear that is wanted again within this time is not worth shelving. */
const NEEDED_SOON_MS = 48 * HOUR_MS

function noteOn(
  kind: Note['kind'],
  { view }: Situation,
  claim: Claim,
  article: ArticleState,
  amount: number,
): Note {
  const name = view.events.get(claim.event_id)?.name ?? ''
  return { kind, event_id: claim.event_id, name, article_name: article.name, amount }
}

function afterPacking(supply: Supply, target: Claim, sourceId: number | null, amount: number): Supply {
  const claims = supply.claims.map((claim) =>
    claim.event_id === sourceId ? { ...claim, packed: claim.packed - amount } : claim,
  )
  const others = claims.filter((claim) => claim.event_id !== target.event_id)
  return { ...supply, claims: [...others, { ...target, packed: target.packed + amount }] }
}

/** The other events that have enough of an article now, and will lack some once `target` has `amount` more. */
export function leavesShort(
  situation: Situation,
  article: ArticleState,
  amount: number,
  target: Claim,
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
  const claims = before.claims.map((claim) =>
    claim.event_id === sourceId ? { ...claim, returned: claim.returned + amount } : claim,
  )
  const lost = source && placeType(source) === 'User' ? 0 : amount
  return worsened(
    situation,
    article,
    { ...before, claims },
    { ...before, claims, usable: before.usable - lost },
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
  return after.claims.flatMap((claim) => {
    const earlier = before.claims.find((other) => other.event_id === claim.event_id)
    if (!earlier || claim.event_id === exceptId) return []
    const lack = shortageOf(after, claim, situation.clock)
    const isWorse = lack > 0 && lack > shortageOf(before, earlier, situation.clock)
    return isWorse ? [noteOn('leaves_short', situation, claim, article, lack)] : []
  })
}

/** The next event that has yet to pack an article that has just come back from `source`. */
export function neededBy(situation: Situation, article: ArticleState, source: PlaceKey | null): Note[] {
  const { now } = situation.clock
  const openOf = (claim: Claim): number => claim.booked - settledOf(claim) - outOf(claim)
  const waiting = supplyOf(situation.view, article).claims.filter(
    (claim) =>
      claim.event_id !== eventIdOf(source) &&
      isReserving(claim.status) &&
      claim.status !== 'shipping' &&
      claim.window_start < now + NEEDED_SOON_MS &&
      claim.window_end > now &&
      openOf(claim) > 0,
  )
  const [next] = sortBy(waiting, (claim) => [claim.window_start, claim.event_id])
  return next ? [noteOn('needed_by', situation, next, article, openOf(next))] : []
}
