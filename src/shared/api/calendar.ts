import { z } from 'zod'
import { articleRef } from './catalog'
import { day, isoInstant, listQuery, namedRef, pageOf, queryId } from './fields'
import { defineRoutes } from './route'

const timelineQuery = listQuery.extend({
  /** The first day, on the firm's clock. */
  from: day,
  days: queryId.max(62).default(14),
  article_group_id: queryId.optional(),
  /** In this warehouse rather than in the whole firm. */
  warehouse_id: queryId.optional(),
  /** Only articles that some event needs in these days, or only those that are overbooked. */
  only: z.enum(['needed', 'short']).optional(),
})
export type TimelineQuery = z.output<typeof timelineQuery>

const timelineRow = z.object({
  article: articleRef,
  usable: z.int(),
  /** In a firm with several: the fit pieces that lie in each now. */
  warehouses: z.array(namedRef.extend({ amount: z.int() })),
  /** For each day, how many are free all day. Negative means overbooked. */
  available: z.array(z.int()),
})
export type TimelineRow = z.output<typeof timelineRow>

const feedState = z.object({ created_at: isoInstant.nullable() })

export const calendarRoutes = defineRoutes({
  'GET availability/timeline': {
    summary: 'How many of each article are free, day by day',
    access: 'staff',
    query: timelineQuery,
    response: pageOf(timelineRow),
  },
  'GET me/calendar-feed': {
    summary: 'Whether you have a calendar feed',
    access: 'user',
    response: feedState,
  },
  'POST me/calendar-feed': {
    summary: 'Make the address of your calendar feed, which is shown once and ends the one before',
    access: 'user',
    response: z.object({ url: z.string() }),
  },
  'DELETE me/calendar-feed': { summary: 'Revoke your calendar feed', access: 'user', response: feedState },
  'GET calendar/{key}/events.ics': {
    summary: "The events that the feed's owner may see, as iCalendar",
    access: 'public',
    response: 'text/calendar',
  },
})
