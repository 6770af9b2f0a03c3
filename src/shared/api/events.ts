import { z } from 'zod'
import { EVENT_DATES } from '../events/dates'
import { EVENT_STATUSES } from '../events/status'
import { LIMITS } from '../limits'
import {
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
  'GET events/{id}/history': {
    summary: 'What happened to an event, newest first',
    access: 'user',
    query: listQuery,
    response: pageOf(historyEntry),
  },
})
