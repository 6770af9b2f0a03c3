import { IMPORT_LIMITS } from '@shared/imports/fields'
import { findHeader, type HeaderScore } from './find-header'
import { readDelimited } from './read-delimited'
import { readWorkbook } from './read-workbook'
import { ProblemError, type Row, type Table } from './table'

const ZIP_SIGNATURE = '504b0304'
/** Excel up to 2003, and any workbook with a password. */
const COMPOUND_FILE_SIGNATURE = 'd0cf11e0'

/** Reads CSV, TSV or xlsx by its content, whatever the file is called. */
export async function readTable(file: Uint8Array, score: HeaderScore): Promise<Table> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength)
  const signature = bytes.toString('hex', 0, 4)
  if (signature === COMPOUND_FILE_SIGNATURE) throw new ProblemError({ key: 'imports:file.old_workbook' })
  const all = signature === ZIP_SIGNATURE ? await readWorkbook(bytes, score) : readDelimited(bytes, score)

  const headerIndex = findHeader(all, score)
  const header = all[headerIndex]
  if (!header) throw new ProblemError({ key: 'imports:file.empty' })
  if (header.cells.length > IMPORT_LIMITS.columns) {
    throw new ProblemError({ key: 'imports:file.too_many_columns', values: { max: IMPORT_LIMITS.columns } })
  }
  const rows = all.slice(headerIndex + 1)
  if (rows.length > IMPORT_LIMITS.rows) {
    throw new ProblemError({ key: 'imports:file.too_many_rows', values: { max: IMPORT_LIMITS.rows } })
  }
  return { header, rows: rows.filter((row) => !repeats(row, header)) }
}

/** Lists that were joined or printed by page have their header again further down. */
function repeats(row: Row, header: Row): boolean {
  return header.cells.length > 1 && header.cells.every((cell, index) => cell === (row.cells[index] ?? ''))
}
