import type { EventShare } from '../api/fields'

/** Cuts what is left on an event up by the event that answers for it; without `chargedTo`, that is its own. */
export function splitByShares<Left extends { article_id: number; entity_id: number | null; amount: number }>(
  left: Left[],
  shares: EventShare[],
): (Left & { chargedTo?: number })[] {
  const own = left.map((item) => ({ ...item }))
  const others = shares.flatMap(({ article_id, event_id, amount }) => {
    let rest = amount
    return own
      .filter((item) => item.article_id === article_id && item.entity_id === null)
      .map((lot) => {
        const share = Math.min(rest, lot.amount)
        rest -= share
        lot.amount -= share
        return { ...lot, amount: share, chargedTo: event_id }
      })
  })
  return [...own, ...others].filter((item) => item.amount > 0)
}
