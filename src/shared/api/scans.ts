import { z } from 'zod'
import { LIMITS } from '../limits'
import {
  amount,
  callerKey,
  day,
  deviceInstant,
  id,
  isoInstant,
  moved,
  optionalFromPlace,
  optionalToPlace,
  placeKeyField,
  placeRef,
  text,
  things,
  tripCode,
} from './fields'
import { defineRoutes } from './route'
import { SCAN_DIRECTIONS, SCAN_RESULTS } from './scan-results'

const result = z.enum(SCAN_RESULTS)

const CAUSES = [
  'event_status',
  'target_not_on_event',
  'target_is_away',
  'no_target',
  'not_movable',
  'loop',
  'too_deep',
  'shelf_is_fixed',
  'not_to_events',
  'not_to_users',
  'left_the_firm',
  'defective',
  'fewer_out',
  'code_taken',
  'unfit_code',
  'nothing_to_label',
  'set_contents',
  'only_source',
  'already_defective',
  'not_defective',
  'inspection_failed',
  'inspection_due',
  'no_trip',
  'trip_departed',
  'other_trip',
  'other_holder',
  'not_packed',
  'inside_case',
  'already_left',
  'fewer_loose',
] as const

/** Something to know about a scan that was done all the same. */
const note = z.object({
  kind: z.enum([
    'leaves_short',
    'needed_by',
    'unchecked',
    'incomplete',
    'found',
    'defective',
    'inspection_due',
    'inspection_failed',
    'holds_blocked',
  ]),
  event_id: id.optional(),
  name: z.string().optional(),
  article_name: z.string().optional(),
  amount: z.int().optional(),
})
export type Note = z.output<typeof note>

/** What is marked as aboard a trip, of all that it could take. Weights are kilograms, with the cases' own. */
const tripFigures = z.object({
  code: z.string(),
  name: z.string(),
  cases: z.int(),
  of_cases: z.int(),
  pieces: z.int(),
  of_pieces: z.int(),
  weight: z.number(),
  payload: z.number().nullable(),
  is_overloaded: z.boolean(),
})
export type TripFigures = z.output<typeof tripFigures>

export const verdict = z
  .object({
    result,
    direction: z.enum(SCAN_DIRECTIONS),
    /** Tells apart the reasons for one result. */
    cause: z.enum(CAUSES).nullable(),
    subject: z
      .object({
        name: z.string(),
        code: z.string(),
        icon: z.string().nullable(),
        article_id: id.nullable(),
        entity_id: id.nullable(),
        place: placeKeyField.nullable(),
      })
      .nullable(),
    /** How many pieces the scan stands for; for a case, all that are in it. */
    amount: z.int(),
    /** How many there are, when there are too few. */
    count: z.int().nullable(),
    from: placeRef.nullable(),
    to: placeRef.nullable(),
    /** The event or person that has it, or that a return was credited to. */
    holder: placeRef.nullable(),
    line: z.object({ event_id: id, booked: z.int(), out: z.int() }).nullable(),
    problems: z.array(
      z.object({
        kind: z.enum(['not_on_list', 'too_many', 'blocked', 'inspection_due']),
        article_id: id,
        name: z.string(),
        amount: z.int(),
      }),
    ),
    notes: z.array(note),
    /** Every place that it drew from, if those are several. */
    sources: z.array(z.object({ place: placeRef, holder: placeRef, amount: z.int() })).optional(),
    /** Nobody said whose these uncoded pieces are, and the credit may have gone to the wrong holder. */
    guessed: z.boolean().optional(),
    /** Whose it is, for a coded piece that is hired. */
    supplier: z.string().optional(),
    /** For a return: what of it has to go back to a supplier. */
    goes_back: z
      .array(z.object({ supplier: z.string(), article_name: z.string(), amount: z.int() }))
      .optional(),
    /** Packed onto an event that has left, and so waiting for a further trip. */
    after_departure: z.boolean().optional(),
    /** For `load`: the trip as it stands afterwards. */
    trip: tripFigures.optional(),
    /** The name of the trip that it is aboard instead. */
    other_trip: z.string().optional(),
  })
  .meta({ id: 'Verdict' })
export type Verdict = z.output<typeof verdict>

export const scanBody = z
  .object({
    code: z.string().max(LIMITS.scanLength),
    direction: z.enum(SCAN_DIRECTIONS),
    event_id: id.nullish(),
    /** For `load`: one of the event's trips, by its id or else its code. */
    trip_id: id.nullish(),
    trip_code: tripCode.nullish(),
    /** For `label`: the article whose uncoded piece gets `code`. */
    article_id: id.nullish(),
    /** The station's warehouse, where a return without a target goes. */
    warehouse_id: id.nullish(),
    amount: amount.optional(),
    force: z.boolean().optional(),
    /** For `return`: it has come back defective. */
    defective: z.boolean().optional(),
    /** For a `move` to a person: when it is due back. Left out, the firm's usual term applies. */
    due_on: day.optional(),
    scanned_at: deviceInstant.optional(),
    ...optionalFromPlace,
    /** Uncoded pieces come from the `from` place or not at all. Otherwise that place only comes first. */
    from_only: z.boolean().optional(),
    ...optionalToPlace,
    /**
     * For `return`: the events and people on this truck. Uncoded pieces are credited to these alone, in this order,
     * loose ones first and then what they lost; a warehouse stands for what went missing on no event.
     * For `defect`: whom it has just come back from.
     */
    holders: z.array(placeKeyField).max(LIMITS.truckHolders).optional(),
    /** What the station told the person without the server; `nothing` while it waits for this answer. */
    heard: z.enum([...SCAN_RESULTS, 'nothing']).optional(),
  })
  .refine((scan) => scan.direction !== 'load' || scan.trip_id || scan.trip_code, {
    path: ['trip_id'],
    error: 'fields:required',
  })
  .refine((scan) => !['pack', 'load'].includes(scan.direction) || scan.event_id, {
    path: ['event_id'],
    error: 'fields:required',
  })
  .refine((scan) => scan.direction !== 'label' || scan.article_id, {
    path: ['article_id'],
    error: 'fields:required',
  })
  .refine((scan) => !scan.to_packable_type === !scan.to_packable_id, {
    path: ['to_packable_id'],
    error: 'fields:type_and_id',
  })
  .refine((scan) => !scan.from_packable_type === !scan.from_packable_id, {
    path: ['from_packable_id'],
    error: 'fields:type_and_id',
  })
export type ScanRequest = z.input<typeof scanBody>
export type ReceivedScan = z.output<typeof scanBody>
/** What a verdict depends on. */
export type Scan = Omit<ReceivedScan, 'scanned_at' | 'heard'>

const scanAnswer = verdict.extend({
  move_ids: z.array(id),
  conflict_id: id.nullable(),
  /** For `load`: what was marked, until that is undone. */
  mark: z.object({ trip: z.string(), from_trip: z.string().optional(), things }).optional(),
})
export type ScanAnswer = z.output<typeof scanAnswer>

export const scanRoutes = defineRoutes({
  'POST scans': {
    summary: 'Judge one scan, and book it if it is right',
    access: 'staff',
    idempotent: true,
    unhashed: ['heard'],
    body: scanBody,
    response: scanAnswer,
  },
  'POST scans/undo': {
    summary: 'Take back the scan that was sent under an `Idempotency-Key`, or withdraw its conflict',
    access: 'staff',
    idempotent: true,
    body: z.object({ scan_key: callerKey, scanned_at: deviceInstant.optional() }),
    response: moved,
  },
  'POST requests/missing': {
    summary: 'Which of these `Idempotency-Key`s are unknown; after a restore, stations send those again',
    access: 'staff',
    body: z.object({ keys: z.array(text(200)).max(LIMITS.keysPerRequest) }),
    response: z.object({
      epoch: z.int(),
      keys: z.array(z.string()),
      /** A key from before then may have been forgotten, and must not be sent again. */
      known_since: isoInstant.optional(),
    }),
  },
})
