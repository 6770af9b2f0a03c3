import { z } from 'zod'
import {
  callerKey,
  id,
  instant,
  isoInstant,
  listQuery,
  namedRef,
  pageOf,
  queryFlag,
  sender,
  text,
} from './fields'
import { defineRoutes } from './route'
import { verdict } from './scans'

const CONFLICT_CAUSES = ['refused', 'moved_since', 'heard_refusal', 'failed'] as const

/** What the server found, beside what the station did. */
const conflictDetail = z.object({
  verdict: verdict.optional(),
  /** The name of the event or place that the scan was meant for. */
  target: z.string().nullish(),
  last_move: z
    .object({ at: isoInstant, by: z.string().nullable(), station: z.string().nullable() })
    .optional(),
  msg: z.string().optional(),
})
export type ConflictDetail = z.output<typeof conflictDetail>

const jsonObject = z.record(z.string(), z.unknown())

const filedRequest = z.object({
  id,
  request_key: z.string(),
  route: z.string(),
  params: jsonObject,
  body: jsonObject,
  heard: z.string(),
  cause: z.enum(CONFLICT_CAUSES),
  detail: conflictDetail,
  user: namedRef.nullable(),
  ...sender,
  station_name: z.string().nullable(),
  happened_at: isoInstant,
  outcome: z.enum(['applied', 'discarded']).nullable(),
  settled_by: namedRef.nullable(),
  settled_at: isoInstant.nullable(),
})

const conflict = filedRequest
  .extend({
    /** For an open scan: the refusal that booking it now would meet. */
    obstacle: verdict.optional(),
    /** In a grouped list: the later scans of the same piece or case, which are settled with it. */
    later: z.array(filedRequest).optional(),
  })
  .meta({ id: 'Conflict' })
export type Conflict = z.output<typeof conflict>

export const conflictRoutes = defineRoutes({
  'GET conflicts': {
    summary: 'Late scans that a person has to settle',
    access: 'staff',
    query: listQuery.extend({ settled: queryFlag.optional(), grouped: queryFlag.optional() }),
    response: pageOf(conflict),
  },
  'POST conflicts': {
    summary: 'File a queued request that the server refused, so that the queue can go on',
    access: 'staff',
    idempotent: true,
    body: z.object({
      request_key: callerKey,
      route: text(200).min(1),
      params: jsonObject,
      body: jsonObject,
      happened_at: instant,
      msg: text(),
    }),
    response: z.object({ id }),
  },
  'POST conflicts/{id}/settle': {
    summary: 'Book a conflicting scan after all, or discard it',
    access: 'staff',
    body: z.object({ outcome: z.enum(['applied', 'discarded']), grouped: z.boolean().optional() }),
    response: conflict,
  },
})
