import { z } from 'zod'
import { LINE_KINDS } from '../events/line-key'
import { LIMITS } from '../limits'
import { instead, offeredAccessories } from './carts'
import { override } from './events'
import { amount, id, name, queryFlag, text, warned } from './fields'
import { lineMoney, linePrices } from './money-fields'
import { defineRoutes } from './route'

const section = z
  .object({ id, name: z.string(), /** Kilograms, as packed for transport. */ weight: z.number() })
  .meta({ id: 'Section' })
export type Section = z.output<typeof section>

const line = z
  .object({
    id,
    kind: z.enum(LINE_KINDS),
    section_id: id.nullable(),
    parent_id: id.nullable(),
    article_id: id.nullable(),
    collection_id: id.nullable(),
    name: z.string(),
    /** In all, also for a child. */
    amount: z.int(),
    note: z.string(),
    /** A child whose amount still follows its parent's. */
    follows_parent: z.boolean(),
    /** With its children. */
    weight: z.number(),
    offered: offeredAccessories,
    ...lineMoney.shape,
  })
  .meta({ id: 'Line' })
export type Line = z.output<typeof line>

const eventLines = z.object({
  sections: z.array(section),
  /** Those in no section first, and each followed by its children. */
  lines: z.array(line),
})
export type EventLines = z.output<typeof eventLines>

const note = text(LIMITS.lineNoteLength).optional()

const lineInput = z
  .object({
    article_id: id.nullish(),
    collection_id: id.nullish(),
    /** With a name it is a service, unless `kind` says that it is a text. */
    name: text(LIMITS.lineNoteLength).min(1).optional(),
    kind: z.enum(LINE_KINDS).optional(),
    amount: amount.default(1),
    note,
    ...linePrices.shape,
  })
  .refine((it) => (it.article_id ? !it.collection_id : Boolean(it.collection_id ?? it.name)), {
    path: ['article_id'],
    error: 'lines:article_bundle_or_name',
  })
export type LineInput = z.output<typeof lineInput>

const newLine = lineInput.safeExtend({
  section_id: id.nullish(),
  /** Makes an article a further part of that bundle, or an accessory of that line. */
  parent_id: id.nullish(),
  ...override,
})
export type NewLine = z.output<typeof newLine>

const lineUpdate = z.object({
  amount: amount.optional(),
  note,
  name: text(LIMITS.lineNoteLength).min(1).optional(),
  /** Swaps the article, and keeps the line. */
  article_id: id.optional(),
  /** Moves it to the end of that section. */
  section_id: id.nullish(),
  /** Moves it before that line, and into its section. */
  before_id: id.optional(),
  ...linePrices.shape,
  instead,
  ...override,
})
export type LineUpdate = z.output<typeof lineUpdate>

const pastedRow = z.object({
  /** Without its amount. */
  text: z.string(),
  note: z.string(),
  /** Null if the row has none that can be read. */
  amount: z.int().nullable(),
  is_heading: z.boolean(),
  /** The best first. */
  matches: z.array(z.object({ article_id: id.nullable(), collection_id: id.nullable(), name: z.string() })),
  /** Whether the first has the row's code or very name. */
  is_certain: z.boolean(),
})
export type PastedRow = z.output<typeof pastedRow>

const lineBatch = z.object({
  /** A group with a name is a section: the event's of that name, or else a new one. The others go to `section_id`. */
  groups: z
    .array(z.object({ name: name.optional(), lines: z.array(lineInput).max(LIMITS.cartLines) }))
    .max(LIMITS.sections),
  section_id: id.nullish(),
  ...override,
})
export type LineBatch = z.output<typeof lineBatch>

const newSection = z.object({
  name,
  /** A section of this or another event, whose lines it starts with. */
  copy_of: id.optional(),
  ...override,
})
export type NewSection = z.output<typeof newSection>

const sectionUpdate = z.object({ name: name.optional(), /** From 0. */ position: z.int().min(0).optional() })
export type SectionUpdate = z.output<typeof sectionUpdate>

const nothing = z.object({})

export const lineRoutes = defineRoutes({
  'GET events/{id}/lines': { summary: "An event's sections and lines", access: 'user', response: eventLines },
  'POST events/{id}/lines': {
    summary: 'Add a line, with its parts and required accessories',
    access: 'user',
    idempotent: true,
    body: newLine,
    response: line,
  },
  'PUT events/{id}/lines/{line_id}': {
    summary: 'Change or move a line',
    access: 'user',
    idempotent: true,
    body: lineUpdate,
    /** Empty if `instead` has taken the whole line. */
    response: line.partial(),
  },
  'DELETE events/{id}/lines/{line_id}': {
    summary: 'Remove a line with its children',
    access: 'user',
    response: nothing,
  },
  'POST events/{id}/lines/batch': {
    summary: 'Add many lines and sections, all or nothing',
    access: 'staff',
    idempotent: true,
    body: lineBatch,
    response: eventLines,
  },
  'POST lines/preview': {
    summary: 'What the rows of a spreadsheet or a rider could mean; it changes nothing',
    access: 'staff',
    body: z.object({ text: z.string().min(1).max(LIMITS.pastedLength) }),
    response: z.object({ rows: z.array(pastedRow) }),
  },

  'POST events/{id}/sections': {
    summary: 'Add a section',
    access: 'user',
    idempotent: true,
    body: newSection,
    response: section.extend(warned),
  },
  'PUT events/{id}/sections/{section_id}': {
    summary: 'Rename or move a section',
    access: 'user',
    body: sectionUpdate,
    response: section,
  },
  'DELETE events/{id}/sections/{section_id}': {
    summary: 'Remove a section; its lines stay, unless `with_lines` is given',
    access: 'staff',
    query: z.object({ with_lines: queryFlag.optional() }),
    response: nothing,
  },
  'POST events/{id}/section-cases': {
    summary: 'Give a case to a section, or with none take it back',
    access: 'staff',
    idempotent: true,
    body: z.object({ container_id: id, section_id: id.nullish() }),
    response: nothing,
  },
  'POST events/{id}/changes-seen': {
    summary: 'Take note of what has changed since packing began, up to these booked amounts',
    access: 'staff',
    idempotent: true,
    body: z.object({
      articles: z
        .array(z.object({ article_id: id, booked: z.int().min(0).max(LIMITS.amount) }))
        .max(LIMITS.linesWithChildren),
    }),
    response: nothing,
  },
})
