// A label's design. Every length is in millimetres from the label's top left corner; font sizes are in points.
import { z } from 'zod'
import { LABEL_LIMITS, RESOLUTIONS, SYMBOLOGIES, TEXT_FIELDS } from '../label-options'
import { text } from './fields'

const offset = z.number().min(0).max(LABEL_LIMITS.largest)
const extent = z.number().min(1).max(LABEL_LIMITS.largest)
const box = z.object({ x: offset, y: offset, width: extent, height: extent })
export type Box = z.output<typeof box>

const labelElement = z.discriminatedUnion('type', [
  box.extend({ type: z.literal('code'), symbology: z.enum(SYMBOLOGIES) }),
  box.extend({
    type: z.literal('text'),
    field: z.enum(TEXT_FIELDS),
    text: text(200).optional(),
    size: z.number().min(4).max(120),
    bold: z.boolean(),
    align: z.enum(['left', 'center', 'right']),
  }),
  box.extend({ type: z.literal('logo') }),
])
export type LabelElement = z.output<typeof labelElement>

/** Where the labels sit on an A4 sheet. */
const labelSheet = z.object({
  columns: z.int().min(1).max(20),
  rows: z.int().min(1).max(29),
  left: offset,
  top: offset,
  column_gap: offset,
  row_gap: offset,
})
export type LabelSheet = z.output<typeof labelSheet>

export const resolution = z.literal(RESOLUTIONS)
export type Resolution = z.output<typeof resolution>
const side = z.number().min(LABEL_LIMITS.smallest).max(LABEL_LIMITS.largest)

export const labelDesign = z.object({
  width: side,
  height: side,
  dpi: resolution,
  sheet: labelSheet.nullable(),
  elements: z.array(labelElement).min(1).max(LABEL_LIMITS.elements),
})
export type LabelDesign = z.output<typeof labelDesign>

/** What one label says. */
export interface LabelContent {
  code: string
  name: string
  detail: string
}

/** A label after layout, ready for any output: the PDF, ZPL and the designer's preview draw the same marks. */
export const labelMark = z.discriminatedUnion('type', [
  /** `rows` holds a 1 for each dark module; a linear code has one row, as high as the box. */
  box.extend({ type: z.literal('code'), rows: z.array(z.string()) }),
  /** One line; `height` is the font's size. */
  box.extend({
    type: z.literal('text'),
    text: z.string(),
    bold: z.boolean(),
    align: z.enum(['left', 'center', 'right']),
  }),
  box.extend({ type: z.literal('logo') }),
])
export type LabelMark = z.output<typeof labelMark>
export type CodeMark = Extract<LabelMark, { type: 'code' }>
