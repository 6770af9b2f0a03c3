// What an event has booked, by article and bundle. `lines.ts` has the single lines.
import { z } from 'zod'
import { LIMITS } from '../limits'
import { articleRef } from './catalog'
import { override } from './events'
import { amount, id, namedRef, versioned } from './fields'
import { defineRoutes } from './route'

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

export const cartRoutes = defineRoutes({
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
})
