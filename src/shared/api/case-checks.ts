import { z } from 'zod'
import { LIMITS } from '../limits'
import { amount, deviceInstant, id, moved } from './fields'
import { defineRoutes } from './route'

const caseCheck = z.object({
  /**
   * What is recorded in the case, at any depth, and was not seen. Empty confirms the record.
   * Uncoded pieces that are `defective` count as taken out for the workshop.
   */
  unseen: z
    .array(z.object({ article_id: id, entity_id: id.nullish(), amount, defective: z.boolean().optional() }))
    .max(LIMITS.codesPerRequest),
  checked_at: deviceInstant.optional(),
})
export type CaseCheck = z.output<typeof caseCheck>

export const caseCheckRoutes = defineRoutes({
  'POST containers/{id}/set-contents': {
    summary: 'Say what belongs directly in a case; an empty list removes its set contents',
    access: 'staff',
    idempotent: true,
    body: z.object({ set_contents: z.array(z.object({ article_id: id, amount })).max(LIMITS.perPage) }),
    response: z.object({}),
  },
  'POST containers/{id}/check': {
    summary:
      'Finish checking a case: what was not seen becomes missing, linked to the event that it came from',
    access: 'staff',
    idempotent: true,
    body: caseCheck,
    response: moved,
  },
})
