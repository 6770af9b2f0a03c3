import { z } from 'zod'
import { EVENT_DATES } from '../events/dates'
import { LIMITS } from '../limits'
import { articleRef } from './catalog'
import type { WithInstants } from './events'
import { id, instantOrDay, isoInstant, listQuery, namedRef, pageOf, queryId, queryList } from './fields'
import { defineRoutes } from './route'

const availabilityQuery = listQuery.extend({
  from: instantOrDay,
  to: instantOrDay,
  article_id: queryList(queryId).optional(),
  /** Leaves out this event's own demand. */
  event_id: queryId.optional(),
  /** For the crew: in this warehouse rather than in the whole firm. */
  warehouse_id: queryId.optional(),
  per_page: z.coerce
    .number<number>()
    .int()
    .positive()
    .max(LIMITS.availabilityPerPage)
    .default(LIMITS.perPage),
})
export type AvailabilityQuery = WithInstants<z.output<typeof availabilityQuery>>

const articleAvailability = z.object({
  article_id: id,
  available: z.int(),
  /** The rest is for the crew. */
  usable: z.int().optional(),
  /** What sub-hires, and transfers to the warehouse, add at the peak. */
  credits: z.int().optional(),
  overdue: z.int().optional(),
  /** The events behind the peak. */
  events: z.array(namedRef.extend({ amount: z.int() })).optional(),
})
export type ArticleAvailability = z.output<typeof articleAvailability>

/** The article that is short, and how many of it are wanted in all. */
const alternativesQuery = z.object({
  article_id: queryId,
  amount: queryId,
  /** A bundle of which the event wants that many more than it has. */
  collection_id: queryId.optional(),
  collection_amount: queryId.optional(),
})
export type AlternativesQuery = z.output<typeof alternativesQuery>

const alternatives = z.object({
  /** `available` is what this event could book on top of what it has. */
  articles: z.array(z.object({ article: articleRef, available: z.int() })),
  /** The event moved by whole days, so that its whole cart is free. The nearest comes first. */
  dates: z.array(z.record(z.enum(EVENT_DATES), isoInstant)),
})
export type Alternatives = z.output<typeof alternatives>

export const availabilityRoutes = defineRoutes({
  'GET events/{id}/alternatives': {
    summary: 'Ways around a shortage: free articles of the same group, and the nearest dates that would work',
    access: 'user',
    query: alternativesQuery,
    response: alternatives,
  },
  'GET availability': {
    summary: 'How many pieces are free during a period',
    access: 'user',
    query: availabilityQuery,
    response: pageOf(articleAvailability),
  },
})
