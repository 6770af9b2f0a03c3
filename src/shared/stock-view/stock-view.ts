import type { ArticleState, Tally, EventState, PieceState, PlaceState } from '../api/replica'
import type { DatedTally, Supply } from '../availability/demand'
import { sum } from '../iterables'
import { NO_COUNTS } from '../stock/moves'
import type { Condition, PlaceKey } from '../stock/places'
import { owedOf } from '../subhires/status'
import { itemKey, type Cargo } from '../stock/things'
import { subtreeOf } from './place-tree'

/**
 * What a verdict is made from. The server loads the slice that one scan needs; a station holds all of it.
 * Records are replaced, never changed, so a screen can tell by identity what is new.
 */
export interface StockView {
  articles: Map<number, ArticleState>
  pieces: Map<number, PieceState>
  places: Map<PlaceKey, PlaceState>
  events: Map<number, EventState>
  /** All that is on the event that a loading scan is for, where the records above hold only a part of it. */
  cargo?: Cargo[]
}

/** What a code stands for. */
export type CodeOwner = { article_id: number } | { entity_id: number } | { place: PlaceKey }

export interface Content {
  article_id: number
  entity_id: number | null
  place: PlaceKey
  condition: Condition
  amount: number
}

/** Everything in a place, at any depth. */
export function contentsOf(view: StockView, key: PlaceKey): Content[] {
  const inside = new Set(subtreeOf(view.places, key).map((place) => place.key))
  const contents: Content[] = []
  for (const { id, article_id, place, condition } of view.pieces.values()) {
    if (place && inside.has(place)) contents.push({ article_id, entity_id: id, place, condition, amount: 1 })
  }
  for (const article of view.articles.values()) {
    for (const { place, condition, amount } of article.lots) {
      if (inside.has(place))
        contents.push({ article_id: article.id, entity_id: null, place, condition, amount })
    }
  }
  return contents
}

/** Everything in a place as things, the cases too. A case itself is among them. */
export function cargoIn(view: StockView, key: PlaceKey): Cargo[] {
  const cases = subtreeOf(view.places, key).flatMap((box) =>
    box.parent ? [{ key: box.key, place: box.parent, article_id: null, amount: 1, weight: box.weight }] : [],
  )
  const gear = contentsOf(view, key).map(({ article_id, entity_id, place, amount }) => ({
    ...{ article_id, place, amount },
    key: itemKey({ article_id, entity_id }, place),
    weight: view.articles.get(article_id)?.weight ?? null,
  }))
  return [...cases, ...gear]
}

export function tallyOf(event: EventState, articleId: number): Tally {
  const line = event.lines.find((candidate) => candidate.article_id === articleId)
  return line ?? { article_id: articleId, booked: 0, reserved_revision: 0, blocked_out: 0, ...NO_COUNTS }
}

export function datedTally(
  { id, status, window_start, window_end, to_warehouse_id }: EventState,
  line: Tally,
): DatedTally & Tally {
  return { event_id: id, status, window_start, window_end, to_warehouse_id, ...line }
}

export function supplyWith({ usable, sellable, hires = [] }: ArticleState, tallies: DatedTally[]): Supply {
  return { usable: usable - sum(hires, owedOf), sellable, tallies, hires }
}

export function supplyOf(view: StockView, article: ArticleState): Supply {
  const tallies: DatedTally[] = []
  for (const event of view.events.values()) {
    const line = event.lines.find((candidate) => candidate.article_id === article.id)
    if (line) tallies.push(datedTally(event, line))
  }
  return supplyWith(article, tallies)
}
