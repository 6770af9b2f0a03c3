import type { Box, CodeMark, LabelDesign } from '../api/label-design'

export const MM_PER_POINT = 25.4 / 72
export const A4 = { width: 210, height: 297 } as const
/** Forgives the rounding in makers' measurements. */
const TOLERANCE_MM = 0.11

export type DesignFault = 'outside_label' | 'outside_sheet' | 'code_covered'

export function designFault({ width, height, sheet, elements }: LabelDesign): DesignFault | null {
  const exceeds = (end: number, limit: number): boolean => end > limit + TOLERANCE_MM
  if (elements.some((it) => exceeds(it.x + it.width, width) || exceeds(it.y + it.height, height))) {
    return 'outside_label'
  }
  const overlap = (a: Box, b: Box): boolean =>
    exceeds(Math.min(a.x + a.width, b.x + b.width), Math.max(a.x, b.x)) &&
    exceeds(Math.min(a.y + a.height, b.y + b.height), Math.max(a.y, b.y))
  if (elements.some((a) => a.type === 'code' && elements.some((b) => a !== b && overlap(a, b))))
    return 'code_covered'
  if (!sheet) return null
  const right = sheet.left + sheet.columns * (width + sheet.column_gap) - sheet.column_gap
  const bottom = sheet.top + sheet.rows * (height + sheet.row_gap) - sheet.row_gap
  return exceeds(right, A4.width) || exceeds(bottom, A4.height) ? 'outside_sheet' : null
}

/** How far below a text mark's top its baseline lies, in font sizes. */
export const BASELINE = 0.85

/** A code's dark areas, with neighbouring modules of a row joined. */
export function darkBoxes({ x, y, width, height, rows }: CodeMark): Box[] {
  const rowHeight = height / rows.length
  return rows.flatMap((row, index) =>
    [...row.matchAll(/1+/g)].map((run) => ({
      x: x + (run.index * width) / row.length,
      y: y + index * rowHeight,
      width: (run[0].length * width) / row.length,
      height: rowHeight,
    })),
  )
}
