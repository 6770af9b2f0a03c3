// A case that an import creates gets the listed gear as its set contents, and is filled with it.
import { byArticle } from '@shared/care/case-report'
import { groupBy, sum } from '@shared/iterables'
import { placeId, type PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { saveSetContents } from '@server/features/care/check-case'
import { appendMoves } from '@server/ledger/stock/ledger'
import type { KnownEntity } from './known-articles'
import type { Target } from './place-finder'
import type { CountPlan } from './plan-counts'
import type { PiecePlan } from './plan-pieces'
import type { Planner } from './planner'
import { keyOf } from './write-places'

export interface CasePlan {
  contents: { to: Target; amount: number }[]
  /** Gear that the firm has already, and that moves in. */
  fills: { row: number; from: PlaceKey; to: Target; entity_id?: number; amount: number }[]
}

const isNewCase = (to: Target | undefined): to is Target => Boolean(to?.isCase && !to.key)

/** Only sound gear that lies loose in the case's warehouse moves in. */
export function planCases(
  stock: CountPlan & PiecePlan,
  entities: KnownEntity[],
  { places, notices }: Planner,
): CasePlan {
  const plan: CasePlan = { contents: [], fills: [] }
  const isLoose = ({ condition, holder, place }: KnownEntity, to: Target): boolean =>
    condition === 'ok' && holder === to.warehouse?.key && !places.isCase(place)
  const lacks = (row: number, to: Target, count: number): void =>
    void notices.push({
      key: 'imports:notice.case_lacks',
      row,
      field: 'case',
      values: { value: to.name, count },
    })

  for (const { to } of stock.pieces) if (isNewCase(to)) plan.contents.push({ to, amount: 1 })
  for (const { piece, entity } of stock.found) {
    const to = piece.case ? places.find(piece) : undefined
    if (!isNewCase(to)) continue
    plan.contents.push({ to, amount: 1 })
    if (entity.place && isLoose(entity, to))
      plan.fills.push({ row: piece.row, from: entity.place, to, entity_id: entity.id, amount: 1 })
    else lacks(piece.row, to, 1)
  }

  const lots = entities.filter(({ code }) => !code).map((lot) => ({ ...lot }))
  for (const [to, lines] of groupBy(stock.listed, (line) => line.to)) {
    if (!isNewCase(to)) continue
    const row = lines[0]?.row ?? 0
    const wanted = sum(lines, (line) => line.amount)
    if (wanted > 0) plan.contents.push({ to, amount: wanted })
    let lacking = wanted - sum(stock.counts, (count) => (count.to === to ? count.amount : 0))
    for (const lot of lots) {
      const amount = isLoose(lot, to) ? Math.min(lacking, lot.amount) : 0
      if (lot.place && amount > 0) plan.fills.push({ row, from: lot.place, to, amount })
      lot.amount -= amount
      lacking -= amount
    }
    if (lacking > 0) lacks(row, to, lacking)
  }
  for (const [to, [first, ...others]] of groupBy(plan.fills, (fill) => fill.to)) {
    const values = { value: to.name, count: (first?.amount ?? 0) + sum(others, (fill) => fill.amount) }
    notices.push({ key: 'imports:notice.case_filled', row: first?.row, field: 'case', values })
  }
  return plan
}

export async function writeCases(tx: Tx, articles: (CasePlan & { id: number })[]): Promise<void> {
  for (const { id: article_id, fills } of articles) {
    for (const { from, to, entity_id, amount } of fills)
      await appendMoves(
        tx,
        { from, to: keyOf(to), reason: 'move' },
        { items: [{ article_id, entity_id, amount }] },
      )
  }
  const contents = articles.flatMap(({ id, contents }) =>
    contents.map((item) => ({ ...item, article_id: id })),
  )
  for (const [to, items] of groupBy(contents, (item) => item.to))
    await saveSetContents(tx, placeId(keyOf(to)), byArticle(items))
}
