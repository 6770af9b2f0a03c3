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

export async function writeTable({ format, header, rows }: ExportJob): Promise<Uint8Array> {
  return format === 'csv' ? writeCsv([header, ...rows]) : writeWorkbook(header, rows)
}

/** As German Excel expects it: a byte order mark, semicolons and decimal commas. */
function writeCsv(rows: ExportCell[][]): Uint8Array {
  const text = Papa.unparse(
    rows.map((row) => row.map(csvCell)),
    { delimiter: ';', newline: '\r\n' },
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
  // Excel would drop leading zeros and round long numbers. Digits in quotes are a constant: nothing can run.
  if (/^(0\d+|\d{12,})$/.test(cell)) return `="${cell}"`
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
