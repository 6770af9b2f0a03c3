import type { Db } from '@server/base/db/driver'

/** Those that are not archived. The firm's main one comes first; until one is chosen, that is the oldest. */
export function currentWarehouses(db: Db): Promise<{ id: number; name: string }[]> {
  return db
    .selectFrom('warehouses')
    .select(['id', 'name'])
    .where('archived_at', 'is', null)
    .orderBy('is_main', 'desc')
    .orderBy('id')
    .execute()
}

/** Where a new event leaves from. A firm with one warehouse has no use for that. */
export async function usualWarehouse(db: Db, customerId: number | null | undefined): Promise<number | null> {
  const warehouses = await currentWarehouses(db)
  if (warehouses.length < 2) return null
  const customer = await db
    .selectFrom('customers')
    .select('warehouse_id')
    .where('id', '=', customerId ?? 0)
    .executeTakeFirst()
  return (warehouses.find(({ id }) => id === customer?.warehouse_id) ?? warehouses[0])?.id ?? null
}
