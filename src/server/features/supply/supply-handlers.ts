import type { supplyRoutes } from '@shared/api/supply'
import { hasWords, slicePage } from '@server/base/db/lists'
import type { Handlers } from '@server/base/http/call'
import { withInstants } from '@server/ledger/events/with-instants'
import { getSubhire } from '@server/features/subhires/present-subhires'
import { getTransfer } from '@server/features/transfers/present-transfers'
import { findEvent } from '@server/ledger/events/find-event'
import { currentWarehouses } from '@server/ledger/places/current-warehouses'
import { eventSupply } from './event-supply'
import { planTransfers } from './plan-transfers'
import { shoppingList } from './shopping-list'
import { hireForShortages, listShortagesOf } from './shortage-list'
import { supplyWork } from './supply-work'

async function getEach<Item>(ids: number[], get: (id: number) => Promise<Item>): Promise<{ data: Item[] }> {
  const data: Item[] = []
  for (const id of ids) data.push(await get(id))
  return { data }
}

export const supplyHandlers: Handlers<typeof supplyRoutes> = {
  'GET supply/uses': async ({ db }) => ({
    warehouses: await currentWarehouses(db),
    has_suppliers: Boolean(await db.selectFrom('suppliers').select('id').limit(1).executeTakeFirst()),
    has_minimums: Boolean(
      await db.selectFrom('article_minimums').select('amount').limit(1).executeTakeFirst(),
    ),
  }),
  'GET events/{id}/supply': async (call) => ({
    lines: await eventSupply(call, await findEvent(call, call.params.id)),
  }),
  'POST events/{id}/transfers': ({ write, params, body }) =>
    write(async (tx) => getEach(await planTransfers(tx, params.id, body), (id) => getTransfer(tx, id))),
  'GET shortages': async (call) => listShortagesOf(call, await withInstants(call.db, call.query)),
  'POST shortages/subhires': ({ write, body }) =>
    write(async (tx) => getEach(await hireForShortages(tx, body.items), (id) => getSubhire(tx, id))),
  'GET shopping-list': async (call) => {
    const { q, warehouse_id } = call.query
    const rows = await shoppingList(call, warehouse_id)
    return slicePage(
      rows.filter(({ article, supplier }) => hasWords([article.name, article.code, supplier?.name], q)),
      call.query,
    )
  },
  'GET overview/supply': (call) => supplyWork(call, call.query.warehouse_id),
}
