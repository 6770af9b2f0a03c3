import { availabilityOf, deepensShortage } from '@shared/availability/availability'
import { mustGet, sum } from '@shared/iterables'
import type { Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { notAvailable } from '@server/ledger/availability/guard'
import { loadSupplies, readClock } from '@server/ledger/availability/load-supplies'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { readLines } from './lines'

/** Makes a change to a sub-hire, and refuses it at `field` if bookings were counting on what it takes away. */
export async function guardSubhire(
  tx: Tx,
  subhire: Row<'subhires'>,
  { allowShortage, field }: { allowShortage: boolean | undefined; field: string },
  change: () => Promise<void>,
): Promise<void> {
  if (allowShortage || subhire.status === 'inquired') return change()
  const ids = (await readLines(tx.db, subhire.id)).map((line) => line.article_id)
  // Gear that came early counts from then.
  const period = { from: Math.min(subhire.start_at, tx.now), to: subhire.end_at }
  const before = await loadSupplies(tx.db, ids, period)
  await change()
  const after = await loadSupplies(tx.db, ids, period)

  const clock = await readClock(tx)
  const short = ids.filter((id) => deepensShortage(mustGet(before, id), mustGet(after, id), clock))
  if (short.length === 0) return
  const articles = await loadArticleRefs(tx.db, short)
  const shortages = short.map((article_id) => {
    const { available, peak } = availabilityOf(mustGet(after, article_id), period, clock)
    const booked = sum(peak, (span) => span.amount)
    return {
      article_id,
      name: mustGet(articles, article_id).name,
      booked,
      available: Math.max(0, booked + available),
    }
  })
  throw notAvailable(shortages, () => [field])
}
