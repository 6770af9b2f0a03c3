// Where gear that is lacking can come from: another warehouse, a supplier, the workshop or the shop.
import { z } from 'zod'
import { LIMITS } from '../limits'
import { SUBHIRE_STATUSES } from '../subhires/status'
import { articleRef } from './catalog'
import type { WithInstants } from './events'
import { amount, day, id, instantOrDay, isoInstant, listQuery, namedRef, pageOf, queryId } from './fields'
import { excerptOf } from './overview'
import { defineRoutes } from './route'
import { subhire } from './subhires'
import { transfer } from './transfers'

const repair = z.object({ amount: z.int(), repairer: z.string().nullable(), expected_on: day.nullable() })
export type Repair = z.output<typeof repair>

const proposal = z.object({
  from_warehouse: namedRef,
  amount: z.int(),
  start_at: isoInstant,
  end_at: isoInstant,
  /** A transfer that is planned anyway, and can take these along. */
  transfer_id: id.nullable(),
})

/** What there is to know and do about an article that an event lacks in the whole firm. */
const remedies = {
  short: z.int(),
  /** Of whom it was hired last; else its usual supplier, else the last one of all. */
  supplier: namedRef.nullable(),
  /** The article's open sub-hires for this event, and those in its window that are for no one event. */
  hired: z.array(
    z.object({ subhire_id: id, supplier: z.string(), amount: z.int(), status: z.enum(SUBHIRE_STATUSES) }),
  ),
  /** Its defective pieces. */
  repairs: z.array(repair),
}
export type Remedies = z.output<z.ZodObject<typeof remedies>>

const supplyLine = z.object({
  article_id: id,
  ...remedies,
  /** How many are free in the event's window, this event aside; its own warehouse first. Empty if it has none. */
  warehouses: z.array(namedRef.extend({ available: z.int() })),
  /** How many more than `short` its own warehouse lacks. */
  local_short: z.int(),
  proposals: z.array(proposal),
})
export type SupplyLine = z.output<typeof supplyLine>

const shortage = z.object({
  /** Its event's and its article's. */
  id: z.string(),
  event: namedRef,
  article: articleRef,
  warehouse: namedRef.nullable(),
  start_at: isoInstant,
  end_at: isoInstant,
  ...remedies,
})
export type Shortage = z.output<typeof shortage>

const shortageQuery = listQuery.extend({
  from: instantOrDay.optional(),
  to: instantOrDay.optional(),
  event_id: queryId.optional(),
  warehouse_id: queryId.optional(),
})
export type ShortageQuery = WithInstants<z.output<typeof shortageQuery>>

const hireItem = z.object({ event_id: id, article_id: id, amount, supplier_id: id })
export type HireItem = z.output<typeof hireItem>

const purchase = z.object({
  /** Its article's and its warehouse's. */
  id: z.string(),
  article: articleRef,
  warehouse: namedRef,
  supplier: namedRef.nullable(),
  stock: z.int(),
  /** What will leave for good, less what transfers will bring. */
  booked: z.int(),
  minimum: z.int(),
  order: z.int(),
})
export type Purchase = z.output<typeof purchase>

const inWarehouse = z.object({ warehouse_id: queryId.optional() })

const supplyWork = z.object({
  /** Open, and due to leave within a week. */
  transfers: excerptOf(transfer),
  /** Events that leave within a week, and lack in their own warehouse what the firm has. */
  shortfalls: excerptOf(z.object({ event: namedRef, from: isoInstant, articles: z.int() })),
  /** Due within a week. */
  arriving: excerptOf(subhire),
  going_back: excerptOf(subhire),
  late: excerptOf(subhire),
  /** The rows of the shopping list. */
  purchases: z.int(),
})
export type SupplyWork = z.output<typeof supplyWork>

export const supplyRoutes = defineRoutes({
  'GET supply/uses': {
    summary:
      'The current warehouses, the main one first, and whether the firm has suppliers and minimum stocks',
    access: 'staff',
    response: z.object({
      warehouses: z.array(namedRef),
      has_suppliers: z.boolean(),
      has_minimums: z.boolean(),
    }),
  },
  'GET events/{id}/supply': {
    summary:
      'For each article that an event has booked: where it is free, and how what is lacking can be had',
    access: 'staff',
    response: z.object({ lines: z.array(supplyLine) }),
  },
  'POST events/{id}/transfers': {
    summary: 'Plan the transfers that are proposed for an event, or for one of its articles',
    access: 'staff',
    idempotent: true,
    body: z.object({ article_id: id.optional(), allow_shortage: z.boolean().optional() }),
    response: z.object({ data: z.array(transfer) }),
  },
  'GET shortages': {
    summary: 'What the events of a period lack in the whole firm, the soonest first',
    access: 'staff',
    query: shortageQuery,
    response: pageOf(shortage),
  },
  'POST shortages/subhires': {
    summary: 'Turn shortages into sub-hires: one for each supplier, warehouse and run of overlapping events',
    access: 'staff',
    idempotent: true,
    body: z.object({ items: z.array(hireItem).min(1).max(LIMITS.perPage) }),
    response: z.object({ data: z.array(subhire) }),
  },
  'GET shopping-list': {
    summary: 'What to order so that each minimum stock holds once all that is booked has left',
    access: 'staff',
    query: listQuery.extend(inWarehouse.shape),
    response: pageOf(purchase),
  },
  'GET overview/supply': {
    summary: 'For the dashboards: transfers, local shortfalls, sub-hires that are due, and the shopping list',
    access: 'staff',
    query: inWarehouse,
    response: supplyWork,
  },
})
