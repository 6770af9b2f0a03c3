import type { LabelDesign, LabelElement, LabelSheet, Resolution } from '../api/label-design'
import { type TextField } from '../label-options'
import { A4, MM_PER_POINT } from './geometry'
import { rollOf } from './rolls'

export interface LabelPreset extends LabelDesign {
  name: string
}

const tenth = (value: number): number => Math.floor(value * 10 + 1e-6) / 10

/** A QR code with name and code beside it, or above them on a label that is nearly square. */
export function standardElements(width: number, height: number): LabelElement[] {
  const inset = rollOf({ width, height })?.inset
  if (!inset) return arrange(width, height)
  const { left, right, topAndBottom } = inset
  return arrange(width - left - right, height - 2 * topAndBottom).map((it) => ({
    ...it,
    x: tenth(it.x + left),
    y: tenth(it.y + topAndBottom),
  }))
}

function arrange(width: number, height: number): LabelElement[] {
  // Few printers reach the edge. The code brings its own blank border.
  const margin = Math.min(width, height) >= 25 ? 3 : 1.5
  const text = (field: TextField, x: number, y: number, boxHeight: number, size: number): LabelElement => ({
    type: 'text',
    field,
    x: tenth(x),
    y: tenth(y),
    width: Math.max(1, tenth(width - x - margin)),
    height: Math.max(1, tenth(boxHeight)),
    size: Math.max(4, Math.min(120, Math.round(size))),
    bold: field !== 'detail',
    align: x === margin ? 'center' : 'left',
  })
  const code = (x: number, y: number, side: number): LabelElement => ({
    type: 'code',
    symbology: 'qrcode',
    x: tenth(x),
    y: tenth(y),
    width: tenth(side),
    height: tenth(side),
  })

  if (width < height * 1.4) {
    const side = Math.min(width, height * 0.72)
    const line = (height - side - margin) / 2
    const size = Math.min(line / MM_PER_POINT / 1.2, width / 3)
    return [
      code((width - side) / 2, 0, side),
      text('code', margin, side, line, size),
      text('name', margin, side + line, line, size * 0.8),
    ]
  }
  const side = Math.min(height - margin / 1.5, width * 0.45)
  const x = side + margin / 3
  const inner = height - 2 * margin
  const size = Math.min(inner / 6.3 / MM_PER_POINT, (width - x - margin) / 3)
  return [
    code(margin / 3, (height - side) / 2, side),
    text('name', x, margin, inner * 0.59, size),
    text('detail', x, margin + inner * 0.6, inner * 0.2, size * 0.8),
    text('code', x, margin + inner * 0.8, inner * 0.2, size * 1.2),
  ]
}

/** The standard layout is made anew for another size; any other is stretched to it. */
export function resizeElements(
  from: LabelDesign,
  { width, height }: Pick<LabelDesign, 'width' | 'height'>,
): LabelElement[] {
  if (width === from.width && height === from.height) return from.elements
  const boxes = (elements: LabelElement[]): string =>
    JSON.stringify(elements.map((it) => Object.entries(it).sort()))
  if (boxes(from.elements) === boxes(standardElements(from.width, from.height)))
    return standardElements(width, height)
  const across = (mm: number): number => tenth((mm * width) / from.width)
  const down = (mm: number): number => tenth((mm * height) / from.height)
  return from.elements.map((it) => ({
    ...it,
    x: across(it.x),
    y: down(it.y),
    width: Math.max(1, across(it.width)),
    height: Math.max(1, down(it.height)),
  }))
}

function roll(maker: string, width: number, height: number, dpi: Resolution): LabelPreset {
  const name = `${maker} ${width} × ${height} mm`.replaceAll('.', ',')
  return { name, width, height, dpi, sheet: null, elements: standardElements(width, height) }
}

/** As many labels as fit on A4, in its middle. */
export function fullSheet(width: number, height: number): LabelSheet {
  const fitting = (page: number, label: number, most: number): number =>
    Math.max(1, Math.min(most, Math.floor(page / label)))
  const columns = fitting(A4.width, width, 20)
  const rows = fitting(A4.height, height, 29)
  const left = tenth(Math.max(0, A4.width - columns * width) / 2)
  return { columns, rows, left, top: tenth((A4.height - rows * height) / 2), column_gap: 0, row_gap: 0 }
}

/** Avery centres its labels on the sheet. */
function sheet(
  maker: string,
  width: number,
  height: number,
  columns: number,
  rows: number,
  gap = 0,
): LabelPreset {
  const margin = (free: number): number => Math.round(free * 50) / 100
  const left = margin(A4.width - columns * (width + gap) + gap)
  const top = margin(A4.height - rows * height)
  return {
    ...roll(maker, width, height, 300),
    sheet: { columns, rows, left, top, column_gap: gap, row_gap: 0 },
  }
}

export const DEFAULT_PRESET = roll('Zebra', 57, 32, 203)

export const LABEL_PRESETS: LabelPreset[] = [
  DEFAULT_PRESET,
  roll('Zebra', 38, 25, 203),
  roll('Zebra', 51, 25, 203),
  roll('Zebra', 76, 51, 203),
  roll('Zebra', 102, 51, 203),
  roll('Brother', 54, 17, 300),
  roll('Brother', 23, 23, 300),
  roll('Brother', 62, 29, 300),
  roll('Brother', 90, 29, 300),
  roll('Brother', 90, 38, 300),
  roll('Dymo 11353', 25, 13, 300),
  roll('Dymo 11354', 57, 32, 300),
  roll('Dymo 11355', 51, 19, 300),
  roll('Dymo 99010', 89, 28, 300),
  roll('Dymo 99012', 89, 36, 300),
  sheet('Avery Zweckform 3474', 70, 37, 3, 8),
  sheet('Avery Zweckform 3475', 70, 36, 3, 8),
  sheet('Avery Zweckform 3659', 97, 42.3, 2, 6),
  sheet('Avery Zweckform L7160', 63.5, 38.1, 3, 7, 2.5),
  sheet('Avery Zweckform L7163', 99.1, 38.1, 2, 7, 2.5),
  sheet('Avery Zweckform L7165', 99.1, 67.7, 2, 4, 2.5),
  sheet('Avery Zweckform L7651', 38.1, 21.2, 5, 13, 2.5),
]
