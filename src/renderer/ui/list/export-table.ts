import type { ExportCell } from '@shared/exports'
import { distinct } from '@shared/iterables'

const FIGURE = /^([-+−]?(?:0|[1-9]\d{0,10})(?:\.\d+)?)(?:\s(kg|cm|mm|dpi|€|CHF))?$/

function figureIn(text: string | null, language: string): { value: number; unit?: string } | undefined {
  const plain =
    language === 'de' ? text?.replace(/\.(?=\d{3})/g, '').replace(',', '.') : text?.replace(/,(?=\d{3})/g, '')
  const [, digits, unit] = FIGURE.exec(plain ?? '') ?? []
  return digits ? { value: Number(digits.replace('−', '-')), unit } : undefined
}

/** In right-aligned columns, figures become numbers again and their unit moves to the heading, so they add up. */
export function exportTable(
  columns: { title: string; align?: string }[],
  texts: (string | null)[][],
  language: string,
): { header: string[]; rows: ExportCell[][] } {
  const read = columns.map(({ title, align }, at) => {
    const figures = align === 'right' ? texts.map((row) => figureIn(row[at] ?? null, language)) : []
    const [unit, ...otherUnits] = distinct(figures.flatMap((figure) => (figure ? [figure.unit] : [])))
    if (otherUnits.length > 0) return { title, figures: [] }
    return { title: unit ? `${title} (${unit})` : title, figures }
  })
  return {
    header: read.map(({ title }) => title),
    rows: texts.map((cells, row) => cells.map((text, at) => read[at]?.figures[row]?.value ?? text)),
  }
}
