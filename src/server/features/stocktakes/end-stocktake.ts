import type { StocktakeStatusChange } from '@shared/api/stocktakes'
import { conditionInHand } from '@shared/care/conditions'
import { groupBy, mustGet, sortBy } from '@shared/iterables'
import { isAway } from '@shared/stock-view/place-tree'
import type { Tx } from '@server/base/db/context'
import { stale } from '@server/base/errors'
import type { LoadedPlaces } from '@server/ledger/places/load-places'
import { appendMoves } from '@server/ledger/stock/ledger'
import { correctUncoded } from './correct-uncoded'
import { findDifferences, type Gap } from './find-differences'
import { requireStocktake } from './find-stocktake'
import { presentOutcome } from './present-stocktakes'
import { suspectsOf, type Survey } from './survey-stocktake'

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
    ? { from: recorded, to: place, toCondition: conditionInHand(piece) }
    : ({ from: place, to: mustGet(places, place).holder, toCondition: 'missing' } as const)
  await appendMoves(tx, { ...leg, reason, fromCondition: piece.condition }, { items }, places)
}

export async function endStocktake(
  tx: Tx,
  { place, status, digest, finds = [] }: StocktakeStatusChange,
  survey: Survey | null = null,
): Promise<number> {
  const stocktake = await requireStocktake(tx.db, place)
  const row = tx.db.updateTable('stocktakes').where('id', '=', stocktake.id)
  tx.touch('care')
  if (status === 'paused')
    return row
      .set({ status })
      .execute()
      .then(() => stocktake.id)

  const comparison = await findDifferences(tx.db, stocktake, await suspectsOf(tx, stocktake.id, survey))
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
    for (const [articleId, gaps] of uncoded)
      await correctUncoded(tx, articleId, gaps, finds, comparison.places)
  }
  await row.set({ status, outcome, ended_at: tx.now }).execute()
  return stocktake.id
}
