import { z } from 'zod'
import { EVENT_DATES } from '../events/dates'
import { EVENT_STATUSES } from '../events/status'
import { LIMITS } from '../limits'
import { articleRef } from './catalog'
import {
  amount,
  archivableQuery,
  eventShare,
  id,
  instant,
  instantOrDay,
  isoInstant,
  listQuery,
  name,
  namedRef,
  pageOf,
  queryFlag,
  queryId,
  queryList,
  recordFields,
  sender,
  text,
  updateFields,
  versioned,
  warned,
} from './fields'
import { defineRoutes } from './route'

const EVENT_KINDS = ['job', 'transfer'] as const

const status = z.enum(EVENT_STATUSES)
/** The crew's knowing override of the availability check. */
export const override = { allow_shortage: z.boolean().optional() }

export const event = z
  .object({
    ...recordFields,
    /** Counts up through all of the firm's events. */
    number: z.int(),
    name: z.string(),
    code: z.string().nullable(),
    customer_id: id.nullable(),
    customer: namedRef.nullable(),
    kind: z.enum(EVENT_KINDS),
    /** Where it leaves from, and where a transfer goes. A customer gets null. */
    warehouse_id: id.nullable(),
    warehouse: namedRef.nullable(),
    to_warehouse_id: id.nullable(),
    to_warehouse: namedRef.nullable(),
    event_type: z.string(),
    address: z.string(),
    notes: z.string(),
    /** Who to ask for on site. */
    contact_name: z.string(),
    contact_phone: z.string(),
    /** These three are empty for a customer. */
    internal_notes: z.string(),
    responsible_id: id.nullable(),
    responsible: namedRef.nullable(),
    status,
    /** Why it was declined, sent back or cancelled, for as long as it stays so. */
    status_reason: z.string(),
    /** Cancelled by the crew while it was a request. */
    is_declined: z.boolean(),
    /** Where the caller may take it from here. */
    next_statuses: z.array(status),
    shipment_to_start_at: isoInstant,
    assembling_start_at: isoInstant,
    start_at: isoInstant,
    end_at: isoInstant,
    dismantling_end_at: isoInstant,
    shipment_from_end_at: isoInstant,
    /** The dates that were entered. The others follow their inner neighbour. */
    entered_dates: z.array(z.enum(EVENT_DATES)),
    departed_at: isoInstant.nullable(),
    totals: z.object({ lines: z.int(), booked: z.int(), packed: z.int(), out: z.int(), returned: z.int() }),
    is_overdue: z.boolean(),
    ...warned,
  })
  .meta({ id: 'Event' })
export type Event = z.output<typeof event>

const eventInput = z.object({
  name,
  customer_id: id.nullish(),
  /** For the crew. Left out in a firm with several, it is the customer's usual one, else the main one. */
  warehouse_id: id.nullish(),
  event_type: text(LIMITS.nameLength).optional(),
  address: text().optional(),
  notes: text().optional(),
  contact_name: text(LIMITS.nameLength).optional(),
  contact_phone: text(LIMITS.nameLength).optional(),
  internal_notes: text().optional(),
  responsible_id: id.nullish(),
  shipment_to_start_at: instant.nullish(),
  assembling_start_at: instant.nullish(),
  start_at: instant,
  end_at: instant,
  dismantling_end_at: instant.nullish(),
  shipment_from_end_at: instant.nullish(),
})
export type EventInput = z.output<typeof eventInput>
/** `copy_of` names an event whose sections and lines the new one starts with, less what cannot be booked any more. */
const newEvent = eventInput.extend({ copy_of: id.optional() })

const eventUpdate = eventInput.partial().extend({
  /** Only for a transfer. A job's is null, which a program may send back. */
  to_warehouse_id: id.nullish(),
  ...updateFields,
  ...override,
  /** Stores outer dates as they are given, even if they only repeat what the caller was shown. */
  exact_dates: z.boolean().optional(),
})
export type EventUpdate = z.output<typeof eventUpdate>

/** A query whose dates have become instants. */
export type WithInstants<Query> = {
  [Name in keyof Query]: Name extends (typeof PERIOD_FIELDS)[number]
    ? Exclude<Query[Name], string>
    : Query[Name]
}
export const PERIOD_FIELDS = ['from', 'to', 'leaves_from'] as const

const eventQuery = archivableQuery.extend({
  status: queryList(status).optional(),
  customer_id: queryId.optional(),
  /** Left out, only jobs are listed. */
  kind: queryList(z.enum(EVENT_KINDS)).optional(),
  /** Those that leave from this warehouse, and the transfers to it. */
  warehouse_id: queryId.optional(),
  responsible_id: queryId.optional(),
  /** Events whose window overlaps this period. */
  from: instantOrDay.optional(),
  to: instantOrDay.optional(),
  /** Events whose window opens at this instant or later. */
  leaves_from: instantOrDay.optional(),
  /** Besides `status`: declined requests whose window is not over. */
  with_declined: queryFlag.optional(),
  overdue: queryFlag.optional(),
  has_gear: queryFlag.optional(),
})
export type EventQuery = WithInstants<z.output<typeof eventQuery>>

const lineSubject = z
  .object({ article_id: id.nullish(), collection_id: id.nullish() })
  .refine((line) => !line.article_id !== !line.collection_id, {
    path: ['article_id'],
    error: 'events:article_or_bundle',
  })
const cartLineInput = lineSubject.safeExtend({ amount })
export type CartLineInput = z.output<typeof cartLineInput>

/** After a change, takes `fewer` of an article off the event, and books `amount` of its replacement. */
export const instead = z
  .array(z.object({ article_id: id, fewer: amount, replacement_id: id, amount }))
  .max(LIMITS.perPage)
  .optional()

const lineChange = lineSubject.safeExtend({
  action: z.enum(['add', 'set', 'remove']),
  amount: amount.default(1),
  /** Concerns only the lines of this section; 0 stands for those in none. */
  section_id: z.int().min(0).optional(),
  instead,
  ...override,
})
export type LineChange = z.output<typeof lineChange>

/** One article's standing for one event. Only the crew is told other events. */
const standing = {
  article_id: id,
  article: articleRef,
  booked: z.int(),
  /** How many are free in the event's window, this event aside. */
  available: z.int(),
  /** How many it lacks, or as a draft would lack. */
  short: z.int(),
  /** Pieces that other events should have brought back by now. */
  overdue: z.int(),
  overdue_events: z.array(namedRef),
}

/** The optional accessories that a line lacks, in the amounts that would go with it. */
export const offeredAccessories = z.array(z.object({ article_id: id, name: z.string(), amount: z.int() }))

const cart = z
  .object({
    version: z.int(),
    lines: z.array(
      z.object({
        article_id: id.nullable(),
        collection_id: id.nullable(),
        amount: z.int(),
        name: z.string(),
        icon: z.string().nullable(),
        /** False if it has since been archived, or is no longer offered to the caller. */
        is_bookable: z.boolean(),
        /** The articles in one unit of this line. */
        parts: z.array(z.object({ article_id: id, amount: z.int() })),
        /** What comes along with all of its units. */
        accessories: z.array(z.object({ article_id: id, amount: z.int() })),
        offered: offeredAccessories,
      }),
    ),
    articles: z.array(z.object(standing)),
    /** Kilograms and cubic metres, as packed for transport. */
    weight: z.number(),
    volume: z.number(),
  })
  .meta({ id: 'Cart' })
export type Cart = z.output<typeof cart>

const packingLine = z.object({
  ...standing,
  packed: z.int(),
  out: z.int(),
  returned: z.int(),
  sold: z.int(),
  /** Includes `missing`. */
  written_off: z.int(),
  missing: z.int(),
})
export type PackingLine = z.output<typeof packingLine>

const statusChange = z.object({
  status,
  /** Given as false, it also refuses to confirm a request that has become short since it was sent. */
  ...override,
  ...versioned,
  /** Why it is declined or cancelled. */
  reason: text().optional(),
  /** On closing: book the sellables left on the event as sold, and the rest as missing. */
  settle_remaining: z.boolean().optional(),
  /** With `settle_remaining`: uncoded pieces that are lacking not here, but on another event of the same truck. */
  lacking_elsewhere: z.array(eventShare).max(LIMITS.cartLines).optional(),
})
export type StatusChange = z.output<typeof statusChange>

const historyEntry = z.object({
  id,
  kind: z.string(),
  detail: z.record(z.string(), z.unknown()),
  user: namedRef.nullable(),
  ...sender,
  created_at: isoInstant,
})
export type HistoryEntry = z.output<typeof historyEntry>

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

export const eventRoutes = defineRoutes({
  'GET events': {
    summary: 'List events; a customer gets only their own',
    access: 'user',
    query: eventQuery,
    response: pageOf(event),
  },
  'POST events': {
    summary: 'Create a draft',
    access: 'user',
    idempotent: true,
    body: newEvent,
    response: event,
  },
  'GET events/{id}': { summary: 'One event', access: 'user', response: event },
  'PUT events/{id}': { summary: 'Change an event', access: 'user', body: eventUpdate, response: event },
  'DELETE events/{id}': {
    summary: 'Archive a draft, or a cancelled or closed event',
    access: 'user',
    response: event,
  },
  'POST events/{id}/status': {
    summary: 'Take an event to another status',
    access: 'user',
    idempotent: true,
    body: statusChange,
    response: event.extend(warned),
  },
  'GET events/{id}/cart': {
    summary: 'The article and bundle lines of an event, merged',
    access: 'user',
    response: cart,
  },
  'PUT events/{id}/cart': {
    summary:
      'Replace the cart; more goes onto the last such line, and less comes off from the last backwards',
    access: 'user',
    body: z.object({ lines: z.array(cartLineInput).max(LIMITS.cartLines), ...override, ...versioned }),
    response: cart,
  },
  'POST events/{id}/cart/line': {
    summary: 'Change one line of the cart and leave the others as they are',
    access: 'user',
    idempotent: true,
    body: lineChange,
    response: cart,
  },
  'GET events/{id}/alternatives': {
    summary: 'Ways around a shortage: free articles of the same group, and the nearest dates that would work',
    access: 'user',
    query: alternativesQuery,
    response: alternatives,
  },
  'POST events/{id}/replace': {
    summary: 'Book another article for what is still to pack of one',
    access: 'user',
    idempotent: true,
    body: z.object({ article_id: id, replacement_id: id, amount: amount.optional(), ...override }),
    response: z.object({ amount: z.int() }),
  },
  'GET events/{id}/packing-list': {
    summary: 'For each article, what is booked and where it has got to',
    access: 'user',
    response: z.object({ lines: z.array(packingLine) }),
  },
  'GET events/{id}/history': {
    summary: 'What happened to an event, newest first',
    access: 'user',
    query: listQuery,
    response: pageOf(historyEntry),
  },
  'GET availability': {
    summary: 'How many pieces are free during a period',
    access: 'user',
    query: availabilityQuery,
    response: pageOf(articleAvailability),
  },
})
