import { z } from 'zod'
import { LIMITS } from '../limits'
import { amount, deviceInstant, email, id, isoInstant, name, text, tripCode } from './fields'
import { defineRoutes } from './route'

const label = text(2 * LIMITS.nameLength)

export const handoverLine = z.object({
  article_id: id,
  name: label,
  amount,
  /** The codes of those among them that have one. */
  pieces: z.array(text(LIMITS.codeLength)),
  note: text().optional(),
})

/** All that a person is shown before they sign. */
const handoverList = z.object({
  title: label,
  /** The delivery note's, if it was known then. */
  number: label.nullable(),
  /** What they get; on a return, what is back. */
  lines: z.array(handoverLine),
  cases: z.array(z.object({ name: label, code: text(LIMITS.codeLength) })),
  lacking: z.array(handoverLine),
  damage: z.array(handoverLine),
  terms: text(),
})
export type HandoverList = z.output<typeof handoverList>

const coordinate = z.int().min(0).max(LIMITS.signatureWidth)
/** Lines of `[x, y]` points, on a pad that is 1000 wide and 400 high. */
const strokes = z
  .array(z.array(z.tuple([coordinate, coordinate])).min(1))
  .min(1)
  .refine((lines) => lines.flat().length <= LIMITS.signaturePoints, 'trips:signature_too_long')
export type Strokes = z.output<typeof strokes>

const signing = z.object({
  kind: z.enum(['delivery', 'return']),
  /** For a delivery. Without it, the first trip that nobody has signed for. One that is still open departs. */
  trip_code: tripCode.optional(),
  name,
  strokes,
  shown: handoverList,
  signed_at: deviceInstant.optional(),
  /** What was left as security, in words. */
  deposit: text(LIMITS.nameLength).optional(),
  /** It gets the signed copy, beside the customer. */
  email: email.optional(),
})
export type Signing = z.output<typeof signing>

export const signature = z
  .object({
    id,
    document_id: id,
    name: z.string(),
    signed_at: isoInstant,
    /** The SHA-256 of what was shown, as JSON. */
    hash: z.string(),
    /** What was shown is not what the note says. The signed copy then holds both. */
    differs: z.boolean(),
  })
  .meta({ id: 'Signature' })
export type Signature = z.output<typeof signature>

const siteCount = z.object({
  trip_code: tripCode.optional(),
  /** How many pieces are there. */
  found: z.int().min(0),
  lacking: z.array(handoverLine),
  lacking_cases: z.array(text(LIMITS.codeLength)),
  counted_at: deviceInstant.optional(),
})
export type SiteCount = z.output<typeof siteCount>

export const handoverRoutes = defineRoutes({
  'POST events/{id}/signatures': {
    summary: 'Keep a signature with what was shown, and mail the signed copy of the delivery or return note',
    access: 'staff',
    idempotent: true,
    body: signing,
    response: signature,
  },
  'GET signatures/{id}/pdf': {
    summary: 'The signed copy of a note',
    access: 'user',
    response: 'application/pdf',
  },
  'POST events/{id}/site-counts': {
    summary: "Note in an event's history what is on site and what is not; nothing moves",
    access: 'staff',
    idempotent: true,
    body: siteCount,
    response: z.object({}),
  },
})
