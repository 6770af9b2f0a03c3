import { IMPORT_LIMITS } from '@shared/imports/fields'
import { findHeader, type HeaderScore, pickBest } from './find-header'
import { joinTables } from './join-tables'
import { readDelimited } from './read-delimited'
import { readWorkbook } from './read-workbook'
import { ProblemError, type Row, type Table } from './table'

const ZIP_SIGNATURE = '504b0304'
/** Excel up to 2003, and any workbook with a password. */
const COMPOUND_FILE_SIGNATURE = 'd0cf11e0'

export interface TableOptions {
  score: HeaderScore
  /** The same text for headings that mean the same. */
  meaningOf: (heading: string) => string
  /** Positions in `Table.sheets`. Without them, the sheet that looks most like the list is read. */
  sheets?: number[]
}

/** Reads CSV, TSV or xlsx by its content, whatever the file is called. */
export async function readTable(file: Uint8Array, options: TableOptions): Promise<Table> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength)
  const signature = bytes.toString('hex', 0, 4)
  if (signature === COMPOUND_FILE_SIGNATURE) throw new ProblemError({ key: 'imports:file.old_workbook' })
  const table =
    signature === ZIP_SIGNATURE
      ? await readSheets(bytes, options)
      : tableOf(readDelimited(bytes, options.score), options.score)
  if ([table.header, ...table.rows].some((row) => row.cells.length > IMPORT_LIMITS.columns))
    throw new ProblemError({ key: 'imports:file.too_many_columns', values: { max: IMPORT_LIMITS.columns } })
  if (table.rows.length > IMPORT_LIMITS.rows)
    throw new ProblemError({ key: 'imports:file.too_many_rows', values: { max: IMPORT_LIMITS.rows } })
  return table
}

async function readSheets(bytes: Buffer, { score, meaningOf, sheets: wanted }: TableOptions): Promise<Table> {
  const sheets = (await readWorkbook(bytes)).filter(({ rows }) => rows.length > 0)
  if (wanted?.some((position) => !sheets[position]))
    throw new ProblemError({ key: 'imports:file.unknown_sheet', values: { count: sheets.length } })
  const visible = sheets.filter(({ isHidden }) => !isHidden)
  const best = pickBest(visible.length > 0 ? visible : sheets, score)
  const chosen = sheets.filter((sheet, position) => wanted?.includes(position) ?? sheet === best)
  const [first = tableOf([], score), ...others] = chosen.map(({ rows }) => tableOf(rows, score))
  return {
    ...joinTables(first, others, meaningOf),
    sheets: sheets.map((sheet) => ({
      name: sheet.name,
      rows: sheet.rows.length - findHeader(sheet.rows, score) - 1,
      is_read: chosen.includes(sheet),
    })),
  }
}

function tableOf(all: Row[], score: HeaderScore): Table {
  const headerIndex = findHeader(all, score)
  const header = all[headerIndex]
  if (!header) throw new ProblemError({ key: 'imports:file.empty' })
  const repeats = (row: Row): boolean =>
    header.cells.length > 1 && header.cells.every((cell, index) => cell === (row.cells[index] ?? ''))
  const below = all.slice(headerIndex + 1)
  return {
    header,
    rows: below.filter((row) => !repeats(row)),
    titles: all.slice(0, headerIndex),
    repeatedHeaders: below.filter(repeats),
    sheets: [],
  }
}
