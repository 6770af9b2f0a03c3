// Kassel and Göttingen, with 12 lamps each.
import { june, to, type Gear, type Place } from './gear'
import type { Api } from './served-rampe'

export async function twoSites(call: Api, gear: Gear) {
  const kassel = {
    ...(await call(`PUT warehouses/${gear.warehouse.id}`, { name: 'Kassel' })),
    type: 'Warehouse',
  }
  const goettingen = { ...(await call('POST warehouses', { name: 'Göttingen' })), type: 'Warehouse' }
  const lamp = await gear.article('LAMP', 12)
  await call(`POST articles/${lamp.id}/stock`, { ...to(goettingen), amount: 12 })

  return {
    kassel,
    goettingen,
    lamp,
    /** From Göttingen to Kassel, on 8 and 9 June. */
    transfer: async (amount: number, more = {}) => ({
      ...(await call('POST transfers', {
        from_warehouse_id: goettingen.id,
        to_warehouse_id: kassel.id,
        start_at: june(8),
        end_at: june(10),
        lines: [{ article_id: lamp.id, amount }],
        ...more,
      })),
      type: 'Event',
    }),
    /** In the firm, in Kassel and in Göttingen. */
    free(from: number, until: number, article = lamp) {
      const freeAt = async (warehouse?: Place) => {
        const query = new URLSearchParams({ from: june(from), to: june(until), article_id: article.id })
        if (warehouse) query.set('warehouse_id', String(warehouse.id))
        return (await call(`GET availability?${query}`)).data[0].available
      }
      return Promise.all([undefined, kassel, goettingen].map(freeAt))
    },
  }
}
