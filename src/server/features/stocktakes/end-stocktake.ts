import type { StocktakeStatusChange } from '@shared/api/stocktakes'
import { groupBy, mustGet, sortBy } from '@shared/iterables'
import { isAway } from '@shared/stock-view/place-tree'
import type { Condition, PlaceKey } from '@shared/stock/places'
import type { Tx } from '@server/base/db/context'
import { stale } from '@server/base/errors'
import type { LoadedPlaces } from '@server/ledger/places/load-places'
import { appendMoves } from '@server/ledger/stock/ledger'
import { shareOut } from '@server/ledger/stock/trace-moves'
import { findDifferences, type Gap } from './find-differences'
import { requireStocktake } from './find-stocktake'
import { presentOutcome } from './present-stocktakes'

async function correctCoded(
  tx: Tx,
  { place, recorded, piece, container }: Gap,
  places: LoadedPlaces,
): Promise<void> {
  // What an event is recorded to have, and lies here, has come back; as a correction it would count as written off.
  const reason = recorded && isAway(mustGet(places, recorded).holder) ? 'return' : 'correction'
  if (container && recorded) await appendMoves(tx, { from: recorded, to: place, reason }, { container })
  if (!piece) return
  const items = [{ article_id: piece.article_id, entity_id: piece.id, amount: 1 }]
  const leg = recorded
    ? { from: recorded, to: place }
    : ({ from: place, to: mustGet(places, place).holder, toCondition: 'missing' } as const)
  await appendMoves(tx, { ...leg, reason, fromCondition: piece.condition }, { items })
}

/** What is over in one place comes from where it lacks, else from the missing ones, and only then from outside. */
async function correctUncoded(tx: Tx, article_id: number, gaps: Gap[]): Promise<void> {
  const lots = await tx.db
    .selectFrom('entities')
    .select(['place', 'condition', 'amount'])
    .where('article_id', '=', article_id)
    .where('code', 'is', null)
    .orderBy('condition', 'desc')
    .execute()
  const lacking = gaps.flatMap(({ place, expected, counted }) =>
    shareOut(
      lots.filter((lot) => lot.place === place && lot.condition !== 'missing'),
      Math.max(0, expected - counted),
    ),
  )
  const missing = lots.filter((lot) => lot.condition === 'missing')
  const outside = { place: null, condition: 'ok' as const, amount: Infinity }
  const correct = async (
    lot: { place: PlaceKey | null; condition: Condition },
    to: PlaceKey | null,
    amount: number,
  ): Promise<void> => {
    const conditions = {
      fromCondition: lot.condition,
      toCondition: lot.condition === 'missing' ? 'ok' : lot.condition,
    } as const
    if (amount > 0)
      await appendMoves(
        tx,
        { from: lot.place, to, reason: 'correction', ...conditions },
        { items: [{ article_id, amount }] },
      )
  }

  for (const { place, expected, counted } of gaps) {
    let over = Math.max(0, counted - expected)
    for (const source of [...lacking, ...missing, outside]) {
      const amount = Math.min(over, source.amount)
      over -= amount
      source.amount -= amount
      await correct(source, place, amount)
    }
  }
  for (const lot of lacking) await correct(lot, null, lot.amount)
}

export async function endStocktake(
  tx: Tx,
  { place, status, digest }: StocktakeStatusChange,
): Promise<number> {
  const stocktake = await requireStocktake(tx.db, place)
  const row = tx.db.updateTable('stocktakes').where('id', '=', stocktake.id)
  tx.touch('care')
  if (status === 'paused')
    return row
      .set({ status })
      .execute()
      .then(() => stocktake.id)

  const comparison = await findDifferences(tx.db, stocktake)
  const outcome = JSON.stringify(await presentOutcome(tx.db, comparison))
  if (status === 'booked') {
    if (digest && digest !== comparison.digest) throw stale('care:differences_changed')
    const isCoded = (gap: Gap): boolean => Boolean(gap.piece ?? gap.container)
    // Pieces go first: they are counted off their event before a case around them is.
    for (const gap of sortBy(comparison.gaps.filter(isCoded), (gap) => [!gap.piece]))
      await correctCoded(tx, gap, comparison.places)
    const uncoded = groupBy(
      comparison.gaps.filter((gap) => !isCoded(gap)),
      (gap) => gap.article_id ?? 0,
    )
    for (const [articleId, gaps] of uncoded) await correctUncoded(tx, articleId, gaps)
  }
  await row.set({ status, outcome, ended_at: tx.now }).execute()
  return stocktake.id
}
