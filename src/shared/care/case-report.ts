import type { PieceState } from '../api/replica'
import { distinct, groupBy, sum } from '../iterables'
import { subtreeOf } from '../stock-view/place-tree'
import { contentsOf, type Content, type StockView } from '../stock-view/stock-view'
import type { PlaceKey } from '../stock/places'
import { isDueBy } from './inspections'

export interface Amount {
  article_id: number
  amount: number
}

/** Everything is at any depth. */
export interface CaseReport {
  contents: Content[]
  /** The set contents of the case and of those inside it. */
  set: Amount[]
  lacking: Amount[]
  /** In a case that has set contents, but no part of them. */
  foreign: Amount[]
  blocked: Content[]
  due: PieceState[]
  /** In kilograms, the cases included. */
  grossWeight: number
}

export function byArticle(amounts: Amount[]): Amount[] {
  return [...groupBy(amounts, (item) => item.article_id)]
    .map(([article_id, same]) => ({ article_id, amount: sum(same, (item) => item.amount) }))
    .filter(({ amount }) => amount > 0)
}

export function amountOf(amounts: Amount[], articleId: number): number {
  return sum(amounts, (item) => (item.article_id === articleId ? item.amount : 0))
}

function beyond(amounts: Amount[], others: Amount[]): Amount[] {
  return byArticle([...amounts, ...others.map(({ article_id, amount }) => ({ article_id, amount: -amount }))])
}

/** What is in a case, held against what should be. Pieces are `due` if they need an inspection before `until`. */
export function reportOn(view: StockView, key: PlaceKey, until: number): CaseReport {
  const cases = subtreeOf(view.places, key)
  const contents = contentsOf(view, key)
  const presentIn = groupBy(
    contents.filter(({ condition }) => condition !== 'missing'),
    (content) => content.place,
  )
  const sets = cases
    .filter((box) => box.set_contents.length > 0)
    .map((box) => ({ set: box.set_contents, present: presentIn.get(box.key) ?? [] }))
  const pieces = distinct(contents.map(({ entity_id }) => view.pieces.get(entity_id ?? 0)))
  const weightOf = ({ article_id, amount }: Amount): number =>
    (view.articles.get(article_id)?.weight ?? 0) * amount
  return {
    contents,
    set: byArticle(sets.flatMap(({ set }) => set)),
    lacking: byArticle(sets.flatMap(({ set, present }) => beyond(set, present))),
    foreign: byArticle(sets.flatMap(({ set, present }) => beyond(present, set))),
    blocked: contents.filter(({ condition }) => condition !== 'ok'),
    due: pieces.filter((piece) => isDueBy(piece, view.articles.get(piece.article_id), until)),
    grossWeight: sum(cases, (box) => box.weight ?? 0) + sum([...presentIn.values()].flat(), weightOf),
  }
}
