import type * as SheetJs from '@e965/xlsx'
import { Unzip, UnzipInflate, zipSync } from 'fflate'
import { IMPORT_LIMITS } from '@shared/imports/fields'
import { cleanText } from './clean-text'
import { type Cell, filledCells, ProblemError, type Row, type Sheet, UNCALCULATED } from './table'

/** Small enough that one piece of packed input cannot unpack to much more than the cap. */
const PIECE_BYTES = 16_384
const MEGABYTE = 1024 * 1024
/** Leading zeros, or text of the format's own. */
const ADDS_TO_NUMBER = /^[^.,#]*00|"|\\\w/
const AMOUNT = /^[\d.,\s]*(x|st\p{L}*|pc\p{L}*)?\.?$/iu
/** The reader would make a cell for every address that a link covers, which may be whole columns. */
const HYPERLINKS = /<(\w+:)?hyperlinks>[^]*<\/(\w+:)?hyperlinks>/

/** Only cells that hold something take memory, however far apart they are. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  const { read, SSF } = await import('@e965/xlsx')
  try {
    const parts = unpack(bytes)
    if (!parts['xl/workbook.xml']) throw new ProblemError({ key: 'imports:file.not_a_table' })
    for (const [name, part] of Object.entries(parts)) {
      if (part.includes('hyperlinks>')) parts[name] = Buffer.from(String(part).replace(HYPERLINKS, ''))
    }
    // The reader gets only what was measured, not the archive with its own claims about sizes.
    const book = read(zipSync(parts, { level: 0 }), {
      dense: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
    })
    const formats: Formats = { SSF, date1904: book.Workbook?.WBProps?.date1904 }
    return book.SheetNames.map((name, index) => {
      const sheet = book.Sheets[name]
      if (!sheet) throw new ProblemError({ key: 'imports:file.broken_workbook' })
      const rows = sheet['!type'] === 'chart' ? [] : rowsOf(sheet, formats)
      return { name, isHidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden), rows }
    })
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError({ key: 'imports:file.broken_workbook' })
  }
}

function unpack(bytes: Buffer): Record<string, Buffer> {
  const parts: Record<string, Buffer> = {}
  let total = 0
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return
    const chunks: Uint8Array[] = []
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error
      total += chunk.length
      if (total > IMPORT_LIMITS.unpackedBytes) {
        const values = { max: IMPORT_LIMITS.unpackedBytes / MEGABYTE }
        throw new ProblemError({ key: 'imports:file.unpacks_too_large', values })
      }
      chunks.push(chunk)
      if (isLast) parts[file.name] = Buffer.concat(chunks)
    }
    file.start()
  })
  archive.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length)
  }
  return parts
}

interface Formats {
  SSF: typeof SheetJs.SSF
  date1904: boolean | undefined
}

function rowsOf(sheet: SheetJs.WorkSheet, formats: Formats): Row[] {
  const rows = new Map<number, Row>()
  for (const [index, cells] of Object.entries<SheetJs.CellObject[]>(sheet['!data'] ?? [])) {
    const row: Row = { number: Number(index) + 1, cells: [] }
    for (const [column, cell] of Object.entries(cells)) {
      const value = valueOf(cell, formats)
      if (value === '') continue
      while (row.cells.length < Math.min(Number(column), IMPORT_LIMITS.columns)) row.cells.push('')
      // Cells beyond the limit share the place just past it, which is enough to refuse the sheet if it is read.
      row.cells[Math.min(Number(column), IMPORT_LIMITS.columns)] = value
      if (typeof value === 'number' && ADDS_TO_NUMBER.test(String(cell.z)))
        (row.shown ??= {})[Number(column)] = cleanText(formats.SSF.format(cell.z, value))
    }
    if (filledCells(row)) rows.set(Number(index), row)
  }
  for (const range of sheet['!merges'] ?? []) spreadText(rows, range)
  return [...rows.values()]
}

/** A name or shelf that is merged down over several rows holds for each. An amount holds once. */
function spreadText(rows: Map<number, Row>, { s: start, e: end }: SheetJs.Range): void {
  const text = rows.get(start.r)?.cells[start.c]
  if (typeof text !== 'string' || AMOUNT.test(text)) return
  for (let index = start.r + 1, row; index <= end.r && (row = rows.get(index)); index++) {
    while (row.cells.length < start.c) row.cells.push('')
    row.cells[start.c] = text
  }
}

/** The file format's numbers for a formula's errors. */
const ERRORS: Record<number, string> = {
  0x00: '#NULL!',
  0x07: '#DIV/0!',
  0x17: '#REF!',
  0x1d: '#NAME?',
  0x24: '#NUM!',
  0x2a: '#N/A',
}

function valueOf({ t: type, v: value, f: formula, z: format }: SheetJs.CellObject, formats: Formats): Cell {
  if (value === undefined && formula) return UNCALCULATED
  if (type === 'e') return ERRORS[Number(value)] ?? '#VALUE!'
  if (typeof value !== 'number') return cleanText(String(value ?? '').replace(/\r+\n?/g, '\n'))
  const { SSF, date1904 } = formats
  return format && SSF.is_date(format) ? SSF.format('yyyy-mm-dd', value, { date1904 }) : value
}
