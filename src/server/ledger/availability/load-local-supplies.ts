import { sql } from 'kysely'
import type { Period } from '@shared/availability/availability'
import { supplyAt } from '@shared/availability/credits'
import type { Supply } from '@shared/availability/demand'
import { groupBy, mustGet } from '@shared/iterables'
import { placeKey, type PlaceKey } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { currentWarehouses } from '@server/ledger/places/current-warehouses'
import { loadSupplies, loadTransferTallies } from './load-supplies'

export interface LocalSupplies {
  /** In one warehouse, or without one in the whole firm. */
  of(articleId: number, warehouseId?: number | null): Supply
}

/** How many fit pieces of an article lie in a warehouse now. */
async function loadLying(
  db: Db,
  articleIds: number[],
): Promise<(articleId: number, warehouseId: number) => number> {
  const rows = await inBatches(articleIds, async (ids) => {
    const query = sql<{ article_id: number; holder: PlaceKey; amount: number }>`
      select article_id, holder, sum(amount) as amount from entities cross join places
      where article_id in (${sql.join(ids)}) and condition = 'ok' and places.key = place
      group by article_id, holder`
    return (await query.execute(db)).rows
  })
  const amounts = new Map(rows.map(({ article_id, holder, amount }) => [`${article_id} ${holder}`, amount]))
  return (articleId, warehouseId) => amounts.get(`${articleId} ${placeKey('Warehouse', warehouseId)}`) ?? 0
}

/** With `period`, the supplies hold only what bears on the availability in it. */
export async function loadLocalSupplies(
  { db, now }: Pick<Reader, 'db' | 'now'>,
  articleIds: number[],
  period?: Period,
  /** Counts the events that have no warehouse for this one. */
  fallbackId?: number,
): Promise<LocalSupplies> {
  const supplies = await loadSupplies(db, articleIds, period)
  // The supply of a sellable article is loaded whole anyway.
  const partial = period ? [...supplies].flatMap(([id, { sellable }]) => (sellable ? [] : id)) : []
  const earlier = groupBy(
    await loadTransferTallies(db, partial, { from: now, to: period?.from ?? now }),
    (tally) => tally.article_id,
  )
  const lying = await loadLying(db, articleIds)
  return {
    of(articleId, warehouseId) {
      const firm = mustGet(supplies, articleId)
      if (!warehouseId) return firm
      const tallies = [...firm.tallies, ...(earlier.get(articleId) ?? [])].map((tally) =>
        tally.warehouse_id || !fallbackId ? tally : { ...tally, warehouse_id: fallbackId },
      )
      return supplyAt({ ...firm, tallies }, warehouseId, lying(articleId, warehouseId))
    },
  }
}

/** For callers that want one view only: a warehouse's, or else the firm's. */
export async function loadSuppliesAt(
  reader: Pick<Reader, 'db' | 'now'>,
  articleIds: number[],
  period: Period,
  warehouseId: number | undefined,
): Promise<Map<number, Supply>> {
  if (!warehouseId) return loadSupplies(reader.db, articleIds, period)
  const supplies = await loadLocalSupplies(reader, articleIds, period)
  return new Map(articleIds.map((id) => [id, supplies.of(id, warehouseId)]))
}

/** What lies in each warehouse. A firm with one has nothing to tell apart, and gets nothing. */
export async function loadStockByWarehouse(
  db: Db,
  articleIds: number[],
): Promise<(articleId: number) => { id: number; name: string; amount: number }[]> {
  const warehouses = await currentWarehouses(db)
  if (warehouses.length < 2) return () => []
  const lying = await loadLying(db, articleIds)
  return (articleId) =>
    warehouses.map((warehouse) => ({ ...warehouse, amount: lying(articleId, warehouse.id) }))
}
