import { z } from 'zod'
import { LABEL_LIMITS } from '../label-options'
import { LIMITS } from '../limits'
import { acknowledgement, code, id, listQuery, name, pageOf, text, versioned } from './fields'
import { labelDesign, labelMark, resolution } from './label-design'
import { defineRoutes } from './route'

const labelTemplate = labelDesign.extend({ id, name: z.string(), version: z.int() })
export type LabelTemplate = z.output<typeof labelTemplate>

/** With only a name and a size, a template gets the standard layout. */
const templateInput = labelDesign.partial({ dpi: true, sheet: true, elements: true }).extend({ name })
export type TemplateInput = z.output<typeof templateInput>

const printerInput = z.object({
  name,
  host: text(253).refine((host) => /^[\w.:-]+$/.test(host), 'labels:invalid_host'),
  port: z.int().min(1).max(65_535),
  dpi: resolution,
})
const labelPrinter = printerInput.extend({ id, version: z.int() })
export type LabelPrinter = z.output<typeof labelPrinter>

const content = z.object({
  code,
  name: text(2 * LIMITS.nameLength + 1).default(''),
  detail: text(500).default(''),
})
const ids = z.array(id).max(LABEL_LIMITS.perJob).optional()

/** What to print labels for. */
const labelSubjects = z.object({
  article_ids: ids,
  /** Every coded piece of these articles. */
  pieces_of_article_ids: ids,
  entity_ids: ids,
  container_ids: ids,
  user_ids: ids,
  /** Labels whose text the caller has, such as a badge's secret. */
  texts: z.array(content).max(LABEL_LIMITS.perJob).optional(),
  /** So many labels with codes that nothing has yet, to stick on uncoded pieces. */
  unused: z.int().min(1).max(LABEL_LIMITS.perJob).optional(),
})
export type LabelSubjects = z.input<typeof labelSubjects>

/** Either `template_id` or a `design`. */
const labelOrder = labelSubjects.extend({
  template_id: id.optional(),
  design: labelDesign.optional(),
  copies: z.int().min(1).max(LABEL_LIMITS.perJob).default(1),
})
export type LabelOrder = z.output<typeof labelOrder>

export const labelRoutes = defineRoutes({
  'GET qr_code_templates': {
    summary: 'Label templates',
    access: 'staff',
    query: listQuery,
    response: pageOf(labelTemplate),
  },
  'POST qr_code_templates': {
    summary: 'Adds a label template',
    access: 'admin',
    idempotent: true,
    body: templateInput,
    response: labelTemplate,
  },
  'GET qr_code_templates/{id}': { summary: 'A label template', access: 'staff', response: labelTemplate },
  'PUT qr_code_templates/{id}': {
    summary: 'Changes a label template',
    access: 'admin',
    body: templateInput.partial().extend(versioned),
    response: labelTemplate,
  },
  'DELETE qr_code_templates/{id}': {
    summary: 'Deletes a label template',
    access: 'admin',
    response: acknowledgement,
  },

  'GET label_printers': {
    summary: 'Network printers that take ZPL',
    access: 'staff',
    query: listQuery,
    response: pageOf(labelPrinter),
  },
  'POST label_printers': {
    summary: 'Adds a network printer',
    access: 'admin',
    idempotent: true,
    body: printerInput.partial({ port: true, dpi: true }),
    response: labelPrinter,
  },
  'GET label_printers/{id}': { summary: 'A network printer', access: 'staff', response: labelPrinter },
  'PUT label_printers/{id}': {
    summary: 'Changes a network printer',
    access: 'admin',
    body: printerInput.partial().extend(versioned),
    response: labelPrinter,
  },
  'DELETE label_printers/{id}': {
    summary: 'Deletes a network printer',
    access: 'admin',
    response: acknowledgement,
  },

  'POST labels/preview': {
    summary: 'The first label laid out, or why it cannot be printed, and how many there are',
    access: 'staff',
    body: labelOrder.extend({ printer_id: id.optional() }),
    response: z.object({
      count: z.int(),
      marks: z.array(labelMark),
      problem: z.string().nullable(),
      /** They can be printed, but not as they should be. */
      notice: z.string().optional(),
    }),
  },
  'POST labels/pdf': {
    summary: 'Labels as a PDF of their exact size; on sheets, from `first_position` on',
    access: 'staff',
    body: labelOrder.extend({
      first_position: z.int().min(1).default(1),
      /** Each page stands upright, the label's right edge on top, for a roll that is narrower than the label is long. */
      turned: z.boolean().default(false),
    }),
    response: 'application/pdf',
  },
  'POST labels/zpl': {
    summary: 'Sends labels to a network printer',
    access: 'staff',
    body: labelOrder.extend({ printer_id: id }),
    response: z.object({ sent: z.int() }),
  },
})
