import { groupBy, sum } from '@shared/iterables'
import { placeType } from '@shared/stock/places'
import type { ArticleDraft, CountDraft } from './article-draft'
import type { KnownArticle, KnownEntity } from './known-articles'
import type { Target } from './place-finder'
import type { Planner } from './planner'

export type PlacedCount = CountDraft & { to: Target }

export interface CountPlan {
  /** All that the file lists, and what of it is lacking. */
  listed: PlacedCount[]
  counts: PlacedCount[]
  present: number
  /** How many of the lacking ones the firm may have after all, in a warehouse that the file does not name. */
  doubled: number
}

const amountOf = (items: { amount: number }[]): number => sum(items, (item) => item.amount)

/**
 * Counts are compared per warehouse, since pieces change shelves. Those that it once received count even
 * when they are out, sold or labelled by now.
 */
export function planCounts(
  draft: ArticleDraft,
  entities: KnownEntity[],
  receipts: KnownArticle['received'],
  { places, notices }: Planner,
): CountPlan {
  const plan: CountPlan = { listed: [], counts: [], present: 0, doubled: 0 }
  const away = amountOf(entities.filter(({ holder }) => holder && placeType(holder) !== 'Warehouse'))
  // An export lists what is out with no place. That is no reason to ask for a warehouse.
  const isPlaceless = (count: CountDraft): boolean => !count.warehouse && !count.shelf && !count.case
  const skipsQuestion = !places.hasDefault && amountOf(draft.counts.filter(isPlaceless)) <= away
  const home = draft.counts.find((count) => count.warehouse)?.warehouse
  for (const count of draft.counts) {
    const isOut = skipsQuestion && isPlaceless(count)
    if (isOut && !home) plan.present += count.amount
    else if (isOut || count.amount > 0 || count.shelf || count.case) {
      const to = places.find(isOut ? { row: count.row, warehouse: home } : count)
      if (to) plan.listed.push({ ...count, to })
    }
  }

  const byWarehouse = groupBy(plan.listed, ({ to }) => to.warehouse ?? to)
  for (const [warehouse, own] of byWarehouse) {
    const wanted = amountOf(own)
    const present = amountOf(entities.filter(({ holder }) => holder === warehouse.key))
    const received = amountOf(receipts.filter(({ holder }) => holder === warehouse.key))
    const known = Math.max(present + Math.min(away, amountOf(own.filter(isPlaceless))), received)
    plan.present += Math.min(wanted, known)
    const notice = (key: string): void =>
      void notices.push({ key, row: own[0]?.row, field: 'amount', values: { wanted, present, received } })
    if (present > wanted) notice('imports:notice.more_in_stock')
    else if (Math.min(wanted, known) > present + away) notice('imports:notice.received_before')

    let lacking = wanted - known
    for (const atPlace of groupBy(own, ({ to }) => to.key ?? to).values()) {
      let there = amountOf(entities.filter(({ place }) => place === atPlace[0]?.to.key))
      for (const line of atPlace) {
        const amount = Math.min(lacking, line.amount - there)
        there = Math.max(0, there - line.amount)
        if (amount <= 0) continue
        lacking -= amount
        plan.counts.push({ ...line, amount })
      }
    }
  }

  const named = [...byWarehouse.keys()].map(({ key }) => key)
  const elsewhere = (items: { holder: KnownEntity['holder']; amount: number }[]): number =>
    amountOf(
      items.filter(({ holder }) => holder && placeType(holder) === 'Warehouse' && !named.includes(holder)),
    )
  plan.doubled = Math.min(amountOf(plan.counts), Math.max(elsewhere(entities), elsewhere(receipts)))
  return plan
}
