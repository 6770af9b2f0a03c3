import { z } from 'zod'
import { LIMITS } from '../limits'
import { event } from './events'
import {
  amount,
  archivableQuery,
  id,
  instant,
  namedRef,
  pageOf,
  queryFlag,
  queryId,
  text,
  updateFields,
} from './fields'
import { defineRoutes } from './route'

export const transfer = event
  .extend({
    from_warehouse_id: id.nullable(),
    /** While it is overdue: the events at its destination that lack what it should have brought. */
    waiting_events: z.array(namedRef),
  })
  .meta({ id: 'Transfer' })
export type Transfer = z.output<typeof transfer>

const transferInput = z.object({
  from_warehouse_id: id,
  to_warehouse_id: id,
  start_at: instant,
  end_at: instant,
  lines: z
    .array(z.object({ article_id: id, amount }))
    .min(1)
    .max(LIMITS.cartLines),
  notes: text().optional(),
  allow_shortage: z.boolean().optional(),
})
export type TransferInput = z.output<typeof transferInput>

const transferUpdate = transferInput.partial().extend(updateFields)
export type TransferUpdate = z.output<typeof transferUpdate>

const transferQuery = archivableQuery.extend({
  /** Neither closed nor cancelled; or, as false, only those. */
  open: queryFlag.optional(),
  overdue: queryFlag.optional(),
  /** From or to this warehouse. */
  warehouse_id: queryId.optional(),
})
export type TransferQuery = z.output<typeof transferQuery>

/** A transfer is an event, so the routes of events take it through its statuses, and print its papers. */
export const transferRoutes = defineRoutes({
  'GET transfers': {
    summary: 'List transfers between warehouses',
    access: 'staff',
    query: transferQuery,
    response: pageOf(transfer),
  },
  'POST transfers': {
    summary: 'Plan a transfer, as a confirmed event',
    access: 'staff',
    idempotent: true,
    body: transferInput,
    response: transfer,
  },
  'GET transfers/{id}': { summary: 'One transfer', access: 'staff', response: transfer },
  'PUT transfers/{id}': {
    summary: 'Change a transfer',
    access: 'staff',
    body: transferUpdate,
    response: transfer,
  },
  'DELETE transfers/{id}': {
    summary: 'Archive a cancelled or closed transfer',
    access: 'staff',
    response: transfer,
  },
})
