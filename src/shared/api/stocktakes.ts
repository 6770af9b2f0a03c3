import { z } from 'zod'
import { LIMITS } from '../limits'
import { articleRef } from './catalog'
import {
  amount,
  callerKey,
  deviceInstant,
  eventShare,
  id,
  isoInstant,
  listQuery,
  namedRef,
  pageOf,
  placeKeyField,
  placeRef,
  scannedCode,
  sender,
  text,
} from './fields'
import { defineRoutes } from './route'

const stocktake = z
  .object({
    id,
    place: placeRef,
    status: z.enum(['counting', 'paused', 'booked', 'discarded']),
    started_at: isoInstant,
    started_by: namedRef.nullable(),
    ...sender,
    ended_at: isoInstant.nullable(),
    pieces_counted: z.int(),
  })
  .meta({ id: 'Stocktake' })
export type Stocktake = z.output<typeof stocktake>

const difference = z.object({
  /** A coded piece is `unseen`; it or a case is `misplaced`. Uncoded pieces are `too_few` or `too_many`. */
  kind: z.enum(['unseen', 'misplaced', 'too_few', 'too_many']),
  article: articleRef.nullable(),
  entity_id: id.nullable(),
  entity_code: z.string().nullable(),
  container: placeRef.nullable(),
  /** Where it was counted. */
  place: placeRef,
  /** Where something misplaced is recorded. */
  recorded: placeRef.nullable(),
  expected: z.int(),
  counted: z.int(),
})
export type Difference = z.output<typeof difference>

const review = stocktake.extend({
  differences: z.array(difference),
  counted_places: z.array(placeRef),
  /** Shelves that nobody has begun, and cases that nobody has seen. Booking leaves them as they are. */
  uncounted_places: z.array(placeRef),
  /** Changes whenever the differences do. */
  digest: z.string(),
})
export type StocktakeReview = z.output<typeof review>

const countInput = z.object({
  /** Any unique text by which the count can be withdrawn. */
  key: callerKey.optional(),
  place: placeKeyField,
  code: scannedCode,
  amount: amount.default(1),
  counted_at: deviceInstant.optional(),
  /** For a piece that is recorded in a closed case in this place: it lies beside the case. */
  is_loose: z.boolean().optional(),
  /** For uncoded pieces: the defective ones that are recorded here are not among them. */
  is_sound: z.boolean().optional(),
})
export type CountInput = z.output<typeof countInput>

const count = z.object({
  key: z.string(),
  article_id: id.nullable(),
  entity_id: id.nullable(),
  container: placeKeyField.nullable(),
  amount: z.int(),
})
export type Count = z.output<typeof count>

const statusChange = z.object({
  place: placeKeyField,
  status: z.enum(['paused', 'booked', 'discarded']),
  /** With it, booking is refused if the differences are no longer those that were reviewed. */
  digest: text(200).optional(),
  /**
   * Whose losses the uncoded pieces that are over make good; no event for one in the warehouse. Where that is open
   * and not said, the pieces return to stock and no event is cleared.
   */
  finds: z
    .array(eventShare.partial({ event_id: true }))
    .max(LIMITS.cartLines)
    .optional(),
})
export type StocktakeStatusChange = z.output<typeof statusChange>

const queued = { access: 'staff', idempotent: true } as const

/** A station without its server knows no ids, so it names a stocktake by any place that it covers. */
export const stocktakeRoutes = defineRoutes({
  'GET stocktakes': {
    summary: 'Stocktakes, newest first',
    access: 'staff',
    query: listQuery,
    response: pageOf(stocktake),
  },
  'GET stocktakes/counts': {
    summary: 'What has been counted in one place, in the stocktake that is under way there',
    access: 'staff',
    query: z.object({ place: placeKeyField }),
    response: z.object({ stocktake_id: id.nullable(), data: z.array(count) }),
  },
  'GET stocktakes/{id}': { summary: 'A stocktake with its differences', access: 'staff', response: review },
  'POST stocktakes': {
    ...queued,
    summary:
      'Begin to count a place: in the stocktake that covers it, which resumes if paused, or in a new one',
    body: z.object({ place: placeKeyField, begun_at: deviceInstant.optional() }),
    response: z.object({ id }),
  },
  'POST stocktakes/counts': {
    ...queued,
    summary: 'Count a piece, uncoded pieces or a closed case',
    body: countInput,
    response: z.object({}),
  },
  'POST stocktakes/withdrawals': {
    ...queued,
    summary: 'Take back one count by its `key`; without one, all that was counted in the place',
    body: z.object({ place: placeKeyField, key: text(200).optional() }),
    response: z.object({}),
  },
  'POST stocktakes/outcome': {
    ...queued,
    summary: 'Pause a stocktake, book its differences as corrections, or discard it',
    body: statusChange,
    response: z.object({ id }),
  },
})
