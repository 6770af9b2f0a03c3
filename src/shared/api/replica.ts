// The records that a station copies so that it can judge scans without the server. Instants are milliseconds.
import { z } from 'zod'
import { EVENT_STATUSES } from '../events/status'
import { INSPECTION_RESULTS } from '../stock/inspection-results'
import { CONDITIONS } from '../stock/places'
import { SUBHIRE_STATUSES } from '../subhires/status'
import { TRIP_KINDS } from '../trip-kinds'
import { id, namedRef, placeKeyField, things } from './fields'
import { handoverLine } from './handovers'
import { defineRoutes } from './route'

const condition = z.enum(CONDITIONS)
/** Folded, as the resolver looks them up. */
const codeKeys = z.array(z.string())
const whereabouts = {
  last_shelf: placeKeyField.nullable(),
  moved_at: z.int().nullable(),
  moved_by: z.string().nullable(),
}

/** The uncoded pieces of an article in one place and condition. */
const lot = z.object({
  place: placeKeyField,
  condition,
  amount: z.int(),
  last_shelf: placeKeyField.nullable(),
})
export type Lot = z.output<typeof lot>

/** Uncoded pieces that are being looked for. */
const loss = z.object({
  event_id: id.nullable(),
  case: placeKeyField.nullable(),
  amount: z.int(),
  was_defective: z.boolean(),
})
export type Loss = z.output<typeof loss>

/** One article's line on a sub-hire that is not closed. What it costs stays on the server. */
const hireState = z.object({
  subhire_id: id,
  supplier: z.string(),
  status: z.enum(SUBHIRE_STATUSES),
  warehouse_id: id,
  event_id: id.nullable(),
  start_at: z.int(),
  end_at: z.int(),
  amount: z.int(),
  received: z.int(),
  returned: z.int(),
  received_at: z.int().nullable(),
  /** How many of those owed carry the supplier's label, and are not missing. */
  labelled: z.int(),
})
export type HireState = z.output<typeof hireState>

const articleState = z.object({
  id,
  name: z.string(),
  code: z.string(),
  icon: z.string().nullable(),
  weight: z.number().nullable(),
  sellable: z.boolean(),
  group_id: id.nullable(),
  preferred_shelves: z.array(placeKeyField),
  default_containers: z.array(placeKeyField),
  lots: z.array(lot),
  /** Oldest first. */
  losses: z.array(loss).optional(),
  /** Hired pieces on hand included. */
  usable: z.int(),
  hires: z.array(hireState).optional(),
  has_pieces: z.boolean(),
  inspection_months: z.int().nullable(),
  /** Whether a piece that is due for inspection is refused, rather than packed with a warning. */
  refuses_due: z.boolean(),
})
export type ArticleState = z.output<typeof articleState>

const pieceState = z.object({
  id,
  article_id: id,
  code: z.string(),
  place: placeKeyField.nullable(),
  condition,
  inspection_result: z.enum(INSPECTION_RESULTS).nullable(),
  inspection_due_at: z.int().nullable(),
  /** The day of its latest inspection. */
  inspected_on: z.string().nullish(),
  /** Reported as defective and not repaired since, whether or not it is also missing or has failed. */
  has_defect: z.boolean().optional(),
  serial_number: z.string().nullish(),
  /** For a piece that is a supplier's. Its article's `hires` name them. */
  subhire_id: id.nullish(),
  ...whereabouts,
})
export type PieceState = z.output<typeof pieceState>

const placeState = z.object({
  key: placeKeyField,
  name: z.string(),
  code: z.string(),
  icon: z.string().nullable(),
  parent: placeKeyField.nullable(),
  is_shelf: z.boolean(),
  packable_to_events: z.boolean(),
  packable_to_users: z.boolean(),
  walk_order: z.int().nullable(),
  unchecked: z.boolean(),
  /** The event that a case last came back from. */
  last_event_id: id.nullish(),
  /** A case's own weight. */
  weight: z.number().nullable(),
  /** What belongs directly in a case. */
  set_contents: z.array(z.object({ article_id: id, amount: z.int() })),
  archived: z.boolean(),
  ...whereabouts,
})
export type PlaceState = z.output<typeof placeState>

/** What one event has booked and taken of one article. */
const tally = z.object({
  article_id: id,
  booked: z.int(),
  packed: z.int(),
  returned: z.int(),
  sold: z.int(),
  written_off: z.int(),
  missing: z.int(),
  blocked_out: z.int(),
  reserved_revision: z.int(),
})
export type Tally = z.output<typeof tally>

const loading = z.object({
  /** By the code of each open trip: what has been scanned aboard it. */
  marks: z.record(z.string(), things),
  /** Once the event has left: what is on it, and on no delivery note. */
  waiting: things,
})
export type Loading = z.output<typeof loading>

const tripState = z.object({
  /** Null for one that a station has begun and not sent yet. */
  id: id.nullable(),
  code: z.string(),
  /** Empty for one that nobody planned. */
  name: z.string(),
  kind: z.enum(TRIP_KINDS),
  vehicle: namedRef.nullable(),
  payload: z.number().nullable(),
  driver: namedRef.nullable(),
  planned_at: z.int().nullable(),
  notes: z.string(),
  departed_at: z.int().nullable(),
  /** What it left with. */
  taken: things,
  document: z.object({ id, number: z.string() }).nullable(),
  signed_by: z.string().nullable(),
})
export type TripState = z.output<typeof tripState>

const eventState = z.object({
  id,
  name: z.string(),
  customer_name: z.string().nullable(),
  status: z.enum(EVENT_STATUSES),
  start_at: z.int(),
  end_at: z.int(),
  window_start: z.int(),
  window_end: z.int(),
  lines: z.array(tally),
  /** What each section needs. The id 0 stands for the lines in none. Left out if it has no sections. */
  sections: z
    .array(
      z.object({
        id: z.int(),
        name: z.string(),
        needs: z.array(z.object({ article_id: id, amount: z.int() })),
      }),
    )
    .optional(),
  section_cases: z.array(z.object({ container_id: id, section_id: id })).optional(),
  /** For articles that have changed since packing began: the booked amount that a desk last took note of. */
  seen: z.array(z.object({ article_id: id, booked: z.int() })).optional(),
  /** The events that came back on one truck with it. */
  truck_mates: z.array(id).optional(),
  trips: z.array(tripState).optional(),
  loading: loading.optional(),
  /** For an event with trips: what a driver has to know. */
  site: z
    .object({ address: z.string(), contact_name: z.string(), contact_phone: z.string(), notes: z.string() })
    .optional(),
  /** For an event that has left: the defects that count as its damage. */
  damage: z.array(handoverLine).optional(),
  warehouse_id: id.nullish(),
  /** Set for a transfer. */
  to_warehouse_id: id.nullish(),
})
export type EventState = z.output<typeof eventState>

const replicaRecords = z.object({
  articles: z.array(articleState.extend({ keys: codeKeys })),
  pieces: z.array(pieceState.extend({ keys: codeKeys })),
  places: z.array(placeState.extend({ keys: codeKeys })),
  events: z.array(eventState),
})
export type ReplicaRecords = z.output<typeof replicaRecords>

const wantedIds = z.array(id).max(20_000).default([])
const replicaIds = z.object({
  articles: wantedIds,
  pieces: wantedIds,
  places: z.array(placeKeyField).max(20_000).default([]),
  events: wantedIds,
})
export type ReplicaIds = z.output<typeof replicaIds>

const position = { epoch: z.int(), revision: z.int() }
/** A replica of another format must be loaded anew. Release 0.1.0 sends none, and has format 1. */
const format = z.int().optional()

export const replicaRoutes = defineRoutes({
  'GET replica': {
    summary: 'One page of everything that a station copies; follow `next` until it is null',
    access: 'staff',
    query: z.object({ cursor: z.string().max(100).optional() }),
    response: z.object({
      ...position,
      format,
      records: replicaRecords,
      next: z.string().nullable(),
      /** On the first page: about how many records all pages have. */
      total: z.int().optional(),
    }),
  },
  'POST replica/changes': {
    summary: 'The records changed since a revision, and those in `also`; null if the station must load anew',
    access: 'staff',
    body: z.object({ ...position, also: replicaIds.optional() }),
    response: z.object({ ...position, format, now: z.int(), records: replicaRecords.nullable() }),
  },
  'GET changes': {
    summary:
      'A stream of `data: {"topics": [...]}` events, one whenever something that the caller may see changes',
    access: 'user',
    response: 'text/event-stream',
  },
})
