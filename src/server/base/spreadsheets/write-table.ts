import Papa from 'papaparse'
import type { ExportCell, ExportFormat } from '@shared/exports'
import { FORMULA_START } from './clean-text'

export interface ExportJob {
  format: ExportFormat
  header: string[]
  rows: ExportCell[][]
}

const WIDEST_COLUMN = 60
const WIDTH_SAMPLE_ROWS = 200
/** Excel drops leading zeros, rounds long numbers, and reads `1E5` as a power and `3-12` as a date. */
const WOULD_BE_CONVERTED = /^(0\d+|\d{12,}|\d+[e./-]\d+)$/i

export async function writeTable({ format, header, rows }: ExportJob): Promise<Uint8Array> {
  return format === 'csv' ? writeCsv([header, ...rows]) : writeWorkbook(header, rows)
}

/** As German Excel expects it: a byte order mark, semicolons and decimal commas. */
function writeCsv(rows: ExportCell[][]): Uint8Array {
  const text = Papa.unparse(
    rows.map((row) => row.map(csvCell)),
    { delimiter: ';', newline: '\r\n', quotes: (cell: string) => cell.includes('\t') },
  )
  return new TextEncoder().encode(`\ufeff${text}\r\n`)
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

async function writeWorkbook(header: string[], rows: ExportCell[][]): Promise<Uint8Array> {
  const { default: writeExcelFile } = await import('write-excel-file/node')
  const sample = [header, ...rows.slice(0, WIDTH_SAMPLE_ROWS)]
  const columns = header.map((_, index) => ({
    width: Math.min(WIDEST_COLUMN, 3 + Math.max(...sample.map((row) => String(row[index] ?? '').length))),
  }))
  const data = [
    header.map((value) => ({ value, fontWeight: 'bold' as const })),
    ...rows.map((row) =>
      row.map((value) => (typeof value === 'string' ? { value, type: String, format: '@' } : value)),
    ),
  ]
  return writeExcelFile(data, { columns, stickyRowsCount: 1 }).toBuffer()
}
