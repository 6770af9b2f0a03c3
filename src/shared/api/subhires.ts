import { z } from 'zod'
import { LIMITS } from '../limits'
import { SUBHIRE_STATUSES } from '../subhires/status'
import { articleRef } from './catalog'
import { issuedDocument } from './documents'
import {
  amount,
  archivableQuery,
  code,
  deviceInstant,
  id,
  instant,
  isoInstant,
  moved,
  namedRef,
  optionalFromPlace,
  optionalToPlace,
  pageOf,
  queryId,
  queryList,
  recordFields,
  scannedCode,
  text,
  updateFields,
  versioned,
} from './fields'
import { defineRoutes } from './route'

const status = z.enum(SUBHIRE_STATUSES)
const override = { allow_shortage: z.boolean().optional() }

export const subhire = z
  .object({
    ...recordFields,
    supplier_id: id,
    supplier: namedRef,
    warehouse_id: id,
    warehouse: namedRef,
    /** The event that it is for. Its gear counts for all events alike. */
    event_id: id.nullable(),
    event: namedRef.nullable(),
    status,
    next_statuses: z.array(status),
    start_at: isoInstant,
    end_at: isoInstant,
    /** Printed on the order. */
    notes: z.string(),
    lines: z.array(
      z.object({
        article_id: id,
        article: articleRef,
        /** 0 for what came unasked. */
        amount: z.int(),
        /** For the whole line and period. Only those who may see money get it. */
        cost_cents: z.int().nullish(),
        received: z.int(),
        returned: z.int(),
        /** Ordered and yet to come. */
        awaited: z.int(),
        /** Come and not gone back. */
        owed: z.int(),
        /** What was still owed when it was closed. */
        lacking: z.int(),
      }),
    ),
    /** Gear is awaited after its start, or owed after its end. */
    is_late: z.boolean(),
  })
  .meta({ id: 'Subhire' })
export type Subhire = z.output<typeof subhire>

const line = z.object({
  article_id: id,
  amount,
  /** Left out in a change, it stays. */
  cost_cents: z.int().min(0).max(LIMITS.subhireCents).nullish(),
})
const subhireInput = z.object({
  supplier_id: id,
  /** Left out, the event's warehouse, else the main one. */
  warehouse_id: id.nullish(),
  event_id: id.nullish(),
  start_at: instant,
  end_at: instant,
  notes: text().optional(),
  lines: z.array(line).min(1).max(LIMITS.perPage),
})
export type SubhireInput = z.output<typeof subhireInput>

const subhireUpdate = subhireInput.partial().extend({
  /** A line on which gear has come stays, with the amount 0. */
  lines: z
    .array(line.extend({ amount: amount.or(z.literal(0)) }))
    .min(1)
    .max(LIMITS.perPage)
    .optional(),
  ...updateFields,
  ...override,
})
export type SubhireUpdate = z.output<typeof subhireUpdate>

const statusChange = z.object({
  status,
  ...override,
  ...versioned,
  /** Given as false, `returned` is refused while pieces are owed. Otherwise they are recorded as lacking. */
  settle_remaining: z.boolean().optional(),
})
export type SubhireStatusChange = z.output<typeof statusChange>

const handover = z.object({
  article_id: id,
  /** Uncoded pieces. */
  amount: amount.optional(),
  /** The station's warehouse, in place of the sub-hire's. */
  warehouse_id: id.nullish(),
  scanned_at: deviceInstant.optional(),
})
const receipt = handover.extend({
  /** The supplier's labels, which are these pieces' codes for as long as they are here. */
  codes: z.array(code).min(1).max(LIMITS.codesPerRequest).optional(),
  ...optionalToPlace,
})
export type SubhireReceipt = z.output<typeof receipt>
const handBack = handover.extend({
  codes: z.array(scannedCode).min(1).max(LIMITS.perPage).optional(),
  /** Uncoded pieces are taken from there first. */
  ...optionalFromPlace,
})
export type SubhireReturn = z.output<typeof handBack>

const subhireQuery = archivableQuery.extend({
  status: queryList(status).optional(),
  supplier_id: queryId.optional(),
  warehouse_id: queryId.optional(),
  event_id: queryId.optional(),
})
export type SubhireQuery = z.output<typeof subhireQuery>

export const subhireRoutes = defineRoutes({
  'GET subhires': {
    summary: 'List sub-hires',
    access: 'staff',
    query: subhireQuery,
    response: pageOf(subhire),
  },
  'POST subhires': {
    summary: 'Create a sub-hire, as inquired',
    access: 'staff',
    idempotent: true,
    body: subhireInput,
    response: subhire,
  },
  'GET subhires/{id}': { summary: 'One sub-hire', access: 'staff', response: subhire },
  'PUT subhires/{id}': {
    summary: 'Change a sub-hire',
    access: 'staff',
    body: subhireUpdate,
    response: subhire,
  },
  'DELETE subhires/{id}': {
    summary: 'Archive a returned or cancelled sub-hire',
    access: 'staff',
    response: subhire,
  },
  'POST subhires/{id}/status': {
    summary: 'Take a sub-hire to another status',
    access: 'staff',
    idempotent: true,
    body: statusChange,
    response: subhire,
  },
  'POST subhires/{id}/receipts': {
    summary: 'Book hired pieces in',
    access: 'staff',
    idempotent: true,
    body: receipt,
    response: subhire.extend(moved.shape),
  },
  'POST subhires/{id}/returns': {
    summary: 'Book hired pieces back to their supplier',
    access: 'staff',
    idempotent: true,
    body: handBack,
    response: subhire.extend(moved.shape),
  },
  'GET subhires/{id}/order': {
    summary: 'The order as it would be issued now, marked as a draft',
    access: 'staff',
    response: 'application/pdf',
  },
  'POST subhires/{id}/order': {
    summary:
      'Issue the order as a document, in place of any earlier one; an inquired sub-hire becomes ordered',
    access: 'staff',
    idempotent: true,
    body: z.object({
      /** Also mails it to the supplier, or else issues nothing. */ mail: z.boolean().optional(),
    }),
    response: issuedDocument.extend({ mailed_to: z.array(z.string()) }),
  },
})
