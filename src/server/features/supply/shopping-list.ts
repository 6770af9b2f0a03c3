import type { Purchase } from '@shared/api/supply'
import { availabilityOf } from '@shared/availability/availability'
import { distinct, mustGet } from '@shared/iterables'
import type { Reader } from '@server/base/db/context'
import { loadNames } from '@server/base/db/records'
import { loadLocalSupplies } from '@server/ledger/availability/load-local-supplies'
import { readClock } from '@server/ledger/availability/load-supplies'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { currentWarehouses } from '@server/ledger/places/current-warehouses'

/** By then all that is sold has left, every transfer has arrived, and all that is hired out or in is back. */
const IN_THE_END = { from: Date.UTC(9999, 0), to: Infinity }

/** By supplier, as it is ordered; what has none comes last. */
export async function shoppingList(reader: Reader, warehouseId?: number): Promise<Purchase[]> {
  const { db } = reader
  const minimums = await db
    .selectFrom('article_minimums')
    .innerJoin('articles', 'articles.id', 'article_id')
    .leftJoin('suppliers', 'suppliers.id', 'supplier_id')
    .select(['article_id', 'warehouse_id', 'amount', 'supplier_id'])
    .where('articles.archived_at', 'is', null)
    .orderBy((eb) => eb('supplier_id', 'is', null))
    .orderBy('suppliers.search')
    .orderBy('articles.search')
    .orderBy('warehouse_id')
    .execute()
  if (minimums.length === 0) return []

  const ids = distinct(minimums.map((row) => row.article_id))
  const warehouses = await currentWarehouses(db)
  // An event without a warehouse uses things up too, and most likely takes them from the main one.
  const supplies = await loadLocalSupplies(reader, ids, IN_THE_END, warehouses[0]?.id)
  const [articles, clock] = [await loadArticleRefs(db, ids), await readClock(reader)]
  const supplier = await loadNames(
    db,
    'suppliers',
    minimums.map((row) => row.supplier_id),
  )

  return minimums.flatMap(({ article_id, warehouse_id, amount: minimum, supplier_id }) => {
    const warehouse = warehouses.find(({ id }) => id === warehouse_id)
    if (!warehouse || warehouse_id !== (warehouseId ?? warehouse_id)) return []
    const supply = supplies.of(article_id, warehouse_id)
    const left = availabilityOf(supply, IN_THE_END, clock).available
    if (left >= minimum) return []
    return {
      id: `${article_id}-${warehouse_id}`,
      article: mustGet(articles, article_id),
      warehouse,
      supplier: supplier(supplier_id),
      stock: supply.usable,
      booked: supply.usable - left,
      minimum,
      order: minimum - left,
    }
  })
}
