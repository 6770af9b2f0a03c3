import { buffer } from 'node:stream/consumers'
import Papa from 'papaparse'
import type { ExportCell, ExportFormat } from '@shared/exports'
import { FORMULA_START } from './clean-text'
import { encodeWorkbook } from './write-workbook'

export interface ExportJob {
  format: ExportFormat
  header: string[]
  rows: ExportCell[][]
}

const ROWS_PER_PAGE = 500
/** Excel drops leading zeros, rounds long numbers, and reads `1E5` as a power and `3-12` as a date. */
const WOULD_BE_CONVERTED = /^(0\d+|\d{12,}|\d+[e./-]\d+)$/i

type Pages = AsyncIterable<ExportCell[][]> | Iterable<ExportCell[][]>

/** The file's bytes, piece by piece, for rows that come page by page. */
export function encodeTable(
  format: ExportFormat,
  header: string[],
  pages: Pages,
): AsyncGenerator<Uint8Array> {
  return (format === 'csv' ? encodeCsv : encodeWorkbook)(header, pages)
}

export function writeTable({ format, header, rows }: ExportJob): Promise<Uint8Array> {
  const pages = Array.from({ length: Math.ceil(rows.length / ROWS_PER_PAGE) }, (_, page) =>
    rows.slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE),
  )
  return buffer(encodeTable(format, header, pages))
}

/** As German Excel expects it: a byte order mark, semicolons and decimal commas. */
async function* encodeCsv(header: string[], pages: Pages): AsyncGenerator<Uint8Array> {
  const linesOf = (rows: ExportCell[][]): string =>
    Papa.unparse(
      rows.map((row) => row.map(csvCell)),
      { delimiter: ';', newline: '\r\n', quotes: (cell: string) => cell.includes('\t') },
    )
  yield Buffer.from(`\ufeff${linesOf([header])}\r\n`)
  for await (const rows of pages) if (rows.length > 0) yield Buffer.from(`${linesOf(rows)}\r\n`)
}

function csvCell(cell: ExportCell): string {
  if (cell === null) return ''
  // A fourth decimal tells 1,125 from a thousands mark when the file is read again.
  if (typeof cell === 'number')
    return String(cell)
      .replace('.', ',')
      .replace(/,\d{3}$/, '$&0')
  // A trailing tab keeps it text in Excel, and needs no formula.
  if (WOULD_BE_CONVERTED.test(cell)) return `${cell}\t`
  return FORMULA_START.test(cell) ? `'${cell}` : cell
}
