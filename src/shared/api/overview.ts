import { z } from 'zod'
import { articleRef } from './catalog'
import { event } from './events'
import { isoInstant, namedRef, queryId } from './fields'
import { defineRoutes } from './route'

/** The first few, and how many there are. */
export function excerptOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ total: z.ZodInt; first: z.ZodArray<Item> }> {
  return z.object({ total: z.int(), first: z.array(item) })
}

const usage = z.array(z.object({ id: z.int(), name: z.string(), events: z.int(), stock: z.int() }))

const work = z.object({
  requested: excerptOf(event),
  /** Due to leave by the end of the firm's day. */
  leaving: excerptOf(event),
  returning: excerptOf(event),
  overdue: excerptOf(event),
  shortages: excerptOf(z.object({ event: namedRef, from: isoInstant, article: articleRef, short: z.int() })),
  /** Due to leave in the week after today. */
  to_pack: excerptOf(event),
  /** Cancelled, with gear still packed. */
  to_unpack: excerptOf(event),
})
export type Work = z.output<typeof work>

const overview = z.object({
  /** Which steps of setting up a firm are done. */
  setup: z.object({
    warehouse: z.boolean(),
    article: z.boolean(),
    stock: z.boolean(),
    company: z.boolean(),
    crew: z.boolean(),
    customer: z.boolean(),
    mail: z.boolean(),
    event: z.boolean(),
  }),
  /** The newest backup that this server has made; overdue after two days. */
  backup: z.object({ last_at: isoInstant.nullable(), is_overdue: z.boolean() }),
  ...work.shape,
  /** By the number of events that an article was packed for in the last twelve months. */
  most_used: usage,
  least_used: usage,
})
export type Overview = z.output<typeof overview>

/** Only the events that leave from this warehouse. */
const inWarehouse = z.object({ warehouse_id: queryId.optional() })

export const overviewRoutes = defineRoutes({
  'GET overview/work': {
    summary:
      "The crew's dashboard: requests, what to pack, what leaves and returns, overdue gear and shortages",
    access: 'staff',
    query: inWarehouse,
    response: work,
  },
  'GET overview/short-events': {
    summary: 'The events that lack pieces, and of how many articles',
    access: 'staff',
    response: z.object({ data: z.array(z.object({ event_id: z.int(), articles: z.int() })) }),
  },
  'GET overview': {
    summary: "The admin's dashboard: today's work, shortages, overdue gear and use",
    access: 'admin',
    query: inWarehouse,
    response: overview,
  },
})
