import { z } from 'zod'
import { TRIP_KINDS } from '../trip-kinds'
import { LIMITS } from '../limits'
import {
  archivableQuery,
  deviceInstant,
  id,
  instant,
  isoInstant,
  listQuery,
  measure,
  name,
  namedRef,
  pageOf,
  queryFlag,
  queryId,
  recordFields,
  text,
  tripCode,
  updateFields,
  versioned,
} from './fields'
import { defineRoutes } from './route'

const vehicleInput = z.object({
  name,
  plate: text(LIMITS.nameLength).optional(),
  /** Kilograms. */
  payload: measure,
})
export type VehicleInput = z.output<typeof vehicleInput>

const vehicle = z
  .object({
    ...recordFields,
    name: z.string(),
    plate: z.string(),
    payload: z.number().nullable(),
    code: z.string(),
  })
  .meta({ id: 'Vehicle' })
export type Vehicle = z.output<typeof vehicle>

const tripInput = z.object({
  name,
  kind: z.enum(TRIP_KINDS).optional(),
  vehicle_id: id.nullish(),
  driver_id: id.nullish(),
  planned_at: instant.nullish(),
  notes: text(LIMITS.tripNoteLength).optional(),
  /** What was left as security, in words. It is on no note. */
  deposit: text(LIMITS.nameLength).optional(),
})
export type TripInput = z.output<typeof tripInput>

const trip = z
  .object({
    id,
    version: z.int(),
    event_id: id,
    code: z.string(),
    /** Empty for one that nobody planned. */
    name: z.string(),
    kind: z.enum(TRIP_KINDS),
    vehicle_id: id.nullable(),
    vehicle: namedRef.nullable(),
    payload: z.number().nullable(),
    driver_id: id.nullable(),
    driver: namedRef.nullable(),
    planned_at: isoInstant.nullable(),
    notes: z.string(),
    deposit: z.string(),
    departed_at: isoInstant.nullable(),
    /** Its delivery note. */
    document_id: id.nullable(),
    document_number: z.string().nullable(),
    signed_by: z.string().nullable(),
    /** What is marked as aboard, and after departure what it left with. */
    load: z.object({ cases: z.int(), pieces: z.int(), weight: z.number() }),
  })
  .meta({ id: 'Trip' })
export type Trip = z.output<typeof trip>

const tripQuery = listQuery.extend({
  event_id: queryId.optional(),
  driver_id: queryId.optional(),
  departed: queryFlag.optional(),
})
export type TripQuery = z.output<typeof tripQuery>

export const tripRoutes = defineRoutes({
  'GET vehicles': {
    summary: "The firm's vehicles",
    access: 'staff',
    query: archivableQuery,
    response: pageOf(vehicle),
  },
  'POST vehicles': {
    summary: 'Add a vehicle',
    access: 'admin',
    idempotent: true,
    body: vehicleInput,
    response: vehicle,
  },
  'GET vehicles/{id}': { summary: 'A vehicle', access: 'staff', response: vehicle },
  'PUT vehicles/{id}': {
    summary: 'Change, archive or restore a vehicle',
    access: 'admin',
    body: vehicleInput.partial().extend(updateFields),
    response: vehicle,
  },
  'DELETE vehicles/{id}': { summary: 'Archive a vehicle', access: 'admin', response: vehicle },

  'GET trips': {
    summary: 'Deliveries and collections',
    access: 'staff',
    query: tripQuery,
    response: pageOf(trip),
  },
  'GET events/{id}/trips': {
    summary: "An event's trips",
    access: 'staff',
    query: listQuery,
    response: pageOf(trip),
  },
  'POST events/{id}/trips': {
    summary: 'Give an event a trip; with the `code` of one that it has, nothing is added',
    access: 'staff',
    idempotent: true,
    body: tripInput.extend({ code: tripCode.optional() }),
    response: trip,
  },
  'GET trips/{id}': { summary: 'A trip', access: 'staff', response: trip },
  'PUT trips/{id}': {
    summary: 'Change a trip; its delivery note stays as it was issued',
    access: 'staff',
    body: tripInput.partial().extend(versioned),
    response: trip,
  },
  'DELETE trips/{id}': {
    summary: 'Remove a trip that has not left, and its marks',
    access: 'staff',
    response: z.object({}),
  },
  'GET trips/{id}/papers/delivery-note': {
    summary: "A trip's delivery note; before departure, a draft with the trip's code",
    access: 'staff',
    response: 'application/pdf',
  },
  'POST trips/{id}/depart': {
    summary: "Book a trip's departure, which issues its delivery note",
    access: 'staff',
    idempotent: true,
    response: trip,
  },
  'POST events/{id}/departures': {
    summary:
      'The same by `trip_code`. Without it the first open trip leaves, or else an unplanned one with all that waits',
    access: 'staff',
    idempotent: true,
    body: z.object({ trip_code: tripCode.optional(), departed_at: deviceInstant.optional() }),
    response: trip,
  },
  'GET overview/waiting': {
    summary: 'The events that have left, and have gear on them that is on no delivery note',
    access: 'staff',
    response: z.object({ data: z.array(z.object({ event: namedRef, cases: z.int(), pieces: z.int() })) }),
  },
})
