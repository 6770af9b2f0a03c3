import { z } from 'zod'
import { LIMITS } from '../limits'
import { INSPECTION_RESULTS } from '../stock/inspection-results'
import { callerKey, day, id, isoInstant, listQuery, measure, name, pageOf, scannedCode, text } from './fields'
import { defineRoutes } from './route'
import { entity } from './stock'

const result = z.enum(INSPECTION_RESULTS)
const reading = z.number().nullable()
/** An instrument shows `>299` at the end of its range. */
const relation = z.enum(['<', '>']).optional()
const relations = z.object({
  earth_ohms: relation,
  insulation_megohms: relation,
  leakage_milliamps: relation,
})
const circumstance = text(LIMITS.nameLength).optional()

const inspection = z
  .object({
    id,
    key: z.string(),
    inspected_on: day,
    inspector: z.string(),
    result,
    earth_ohms: reading,
    insulation_megohms: reading,
    leakage_milliamps: reading,
    relations,
    method: z.string(),
    instrument: z.string(),
    scope: z.string(),
    place_of_use: z.string(),
    note: z.string(),
    next_due_on: day.nullable(),
  })
  .meta({ id: 'Inspection' })
export type Inspection = z.output<typeof inspection>

const inspectionInput = z.object({
  /** Any unique text by which the record can be withdrawn. */
  key: callerKey.optional(),
  /** The piece's label. */
  code: scannedCode,
  inspected_on: day,
  inspector: name,
  result,
  earth_ohms: measure,
  insulation_megohms: measure,
  leakage_milliamps: measure,
  relations: relations.optional(),
  /** How it was measured, with what, which checks were made, and where the piece is used. */
  method: circumstance,
  instrument: circumstance,
  scope: circumstance,
  place_of_use: circumstance,
  note: text(1_000).default(''),
  /** Left out, it follows from the article's interval. */
  next_due_on: day.optional(),
})
export type InspectionInput = z.output<typeof inspectionInput>

const duePiece = entity.extend({
  inspection_result: result.nullable(),
  inspection_due_at: isoInstant.nullable(),
})
export type DuePiece = z.output<typeof duePiece>
const dueQuery = listQuery.extend({
  within_days: z.coerce.number<number>().int().min(0).max(36_500).default(30),
})
export type DueQuery = z.output<typeof dueQuery>

export const inspectionRoutes = defineRoutes({
  'POST inspections': {
    summary: 'Record the inspection of a piece. Failing blocks it, and only passing releases it again',
    access: 'staff',
    idempotent: true,
    body: inspectionInput,
    response: inspection,
  },
  'POST inspections/withdrawals': {
    summary: 'Withdraw a record that was made by mistake',
    access: 'staff',
    idempotent: true,
    body: z.object({ key: callerKey }),
    response: z.object({}),
  },
  'GET inspections/due': {
    summary: 'The pieces that fall due within some days, are overdue, or have never passed',
    access: 'staff',
    query: dueQuery,
    response: pageOf(duePiece),
  },
  'GET stock/{id}/inspections': {
    summary: "A piece's inspections, the latest first",
    access: 'staff',
    response: z.object({ data: z.array(inspection) }),
  },
})
