import { z } from 'zod'
import { EVENT_STATUSES } from '../events/status'
import { LIMITS } from '../limits'
import { id, instant, instantOrDay, isoInstant, listQuery, namedRef, pageOf, queryId, text } from './fields'
import { defineRoutes } from './route'

const period = { start_at: isoInstant, end_at: isoInstant }

const assignment = z
  .object({
    id,
    event: namedRef.extend({ status: z.enum(EVENT_STATUSES), address: z.string() }),
    user: namedRef,
    role: z.string(),
    ...period,
    /** False while its times follow the event's window. */
    has_own_times: z.boolean(),
    /** The same person's other work at that time. */
    clashes: z.array(z.object({ event: namedRef, role: z.string(), ...period })),
  })
  .meta({ id: 'Assignment' })
export type Assignment = z.output<typeof assignment>

const assignmentInput = z.object({
  user_id: id,
  role: text(LIMITS.nameLength).optional(),
  /** Both or neither. */
  start_at: instant.nullish(),
  end_at: instant.nullish(),
})
export type AssignmentInput = z.output<typeof assignmentInput>

export const assignmentQuery = listQuery.extend({
  event_id: queryId.optional(),
  user_id: queryId.optional(),
  from: instantOrDay.optional(),
  to: instantOrDay.optional(),
})

export const assignmentRoutes = defineRoutes({
  'GET crew': {
    summary: "The names of the firm's own people",
    access: 'staff',
    query: listQuery,
    response: pageOf(namedRef),
  },
  'GET crew/{id}': { summary: 'The name of one of them', access: 'staff', response: namedRef },
  'GET assignments': {
    summary: 'Who works which event; without `event_id`, cancelled events are left out',
    access: 'staff',
    query: assignmentQuery,
    response: pageOf(assignment),
  },
  'POST assignments': {
    summary: 'Put someone on an event; a clash is no refusal',
    access: 'staff',
    idempotent: true,
    body: assignmentInput.extend({ event_id: id }),
    response: assignment,
  },
  'PUT assignments/{id}': {
    summary: 'Change the person, role or times',
    access: 'staff',
    body: assignmentInput.partial(),
    response: assignment,
  },
  'DELETE assignments/{id}': {
    summary: 'Take someone off an event',
    access: 'staff',
    response: z.object({}),
  },
})
