import { z } from 'zod'
import { LIMITS } from '../limits'
import {
  amount,
  day,
  id,
  isoInstant,
  listQuery,
  moved,
  namedRef,
  optionalFromPlace,
  pageOf,
  picture,
  placeRef,
  scannedCode,
  text,
} from './fields'
import { PICTURES } from './media-types'
import { defineRoutes } from './route'
import { entity } from './stock'

/** How gear became defective or missing. */
const finding = z
  .object({
    move_id: id,
    amount: z.int(),
    at: isoInstant,
    user: namedRef.nullable(),
    event: namedRef.nullable(),
    case: placeRef.nullable(),
    note: z.string().nullable(),
    photo: z.string().nullable(),
    /** Who repairs it, and when it is expected back. Availability does not count on that. */
    repairer: z.string().nullable(),
    expected_on: day.nullable(),
  })
  .meta({ id: 'Finding' })
export type Finding = z.output<typeof finding>

/** Uncoded pieces in one place may go back to several findings; the newest comes first. */
export const blockedGear = entity.extend({ findings: z.array(finding), inspection_failed: z.boolean() })
export type BlockedGear = z.output<typeof blockedGear>

const description = z
  .object({
    /** The `Idempotency-Key` of the scan that marked it, or else its move. */
    scan_key: text(200).optional(),
    move_id: id.optional(),
    note: text(1_000),
    photo: picture,
    /** Instead of `photo`: the picture itself, so that both can wait in an outbox. */
    photo_base64: z.base64().max(LIMITS.inlinePhotoLength).optional(),
  })
  .refine((body) => body.scan_key ?? body.move_id, { path: ['move_id'], error: 'fields:required' })
export type DefectDescription = z.output<typeof description>

const repairPlan = z.object({ repairer: text(LIMITS.nameLength).nullish(), expected_on: day.nullish() })
export type RepairPlan = z.output<typeof repairPlan>

const writeOff = z.object({
  code: scannedCode,
  amount: amount.default(1),
  ...optionalFromPlace,
})
export type WorkshopWriteOff = z.output<typeof writeOff>

/** Marking gear as defective and repairing it are scans. */
export const workshopRoutes = defineRoutes({
  'GET workshop': {
    summary: 'Defective gear',
    access: 'staff',
    query: listQuery,
    response: pageOf(blockedGear),
  },
  'POST workshop/descriptions': {
    summary: 'Give a defect its note and photo',
    access: 'staff',
    idempotent: true,
    body: description,
    response: z.object({}),
  },
  'PUT workshop/repairs/{move_id}': {
    summary: 'Say who repairs what a move made defective, and when it is expected back',
    access: 'staff',
    body: repairPlan,
    response: z.object({}),
  },
  'POST workshop/photos': {
    summary: 'Store a photo of a defect',
    access: 'staff',
    body: { maxBytes: LIMITS.pictureBytes, holds: PICTURES },
    response: z.object({ name: z.string() }),
  },
  'POST workshop/write-offs': {
    summary: 'Book defective gear out of the firm',
    access: 'staff',
    idempotent: true,
    body: writeOff,
    response: moved,
  },
})
