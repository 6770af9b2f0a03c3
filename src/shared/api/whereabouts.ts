// Gear that is not where it belongs: missing, or lent to someone.
import { z } from 'zod'
import { articleRef } from './catalog'
import { day, id, isoInstant, listQuery, namedRef, pageOf, placeRef, queryFlag } from './fields'
import { defineRoutes } from './route'
import { move } from './stock'
import { blockedGear } from './workshop'

const missingGear = blockedGear.extend({
  /** The last time that the gear itself was scanned, rather than a case around it. */
  last_scan: move.nullable(),
  /** In walking order. */
  look_in: z.array(placeRef),
})
export type MissingGear = z.output<typeof missingGear>

/** A piece, some uncoded pieces or a case, with a person. Its id is that of the move that lent it. */
const loan = z
  .object({
    id,
    person: placeRef,
    article: articleRef.nullable(),
    entity_code: z.string().nullable(),
    container: placeRef.nullable(),
    amount: z.int(),
    lent_at: isoInstant,
    lent_by: namedRef.nullable(),
    due_on: day.nullable(),
    is_overdue: z.boolean(),
  })
  .meta({ id: 'Loan' })
export type Loan = z.output<typeof loan>
const loanQuery = listQuery.extend({ overdue: queryFlag.optional() })
export type LoanQuery = z.output<typeof loanQuery>

export const whereaboutsRoutes = defineRoutes({
  'GET missing': {
    summary: 'Missing gear, and where to look for it',
    access: 'staff',
    query: listQuery,
    response: pageOf(missingGear),
  },
  'GET loans': {
    summary: 'What people have, the earliest due first',
    access: 'staff',
    query: loanQuery,
    response: pageOf(loan),
  },
  'PUT loans/{id}': {
    summary: 'Change when a loan is due; null for never',
    access: 'staff',
    body: z.object({ due_on: day.nullable() }),
    response: z.object({}),
  },
  'GET overview/care': {
    summary: 'How much gear needs looking after',
    access: 'staff',
    response: z.object({
      workshop: z.int(),
      inspections: z.int(),
      missing: z.int(),
      loans: z.int(),
      stocktakes: z.int(),
    }),
  },
})
