import { PRICE_FIELDS, type DecimalMark, type ImportField, type ImportKind } from '@shared/imports/fields'
import { pack, type Parcels } from '@server/base/runtime/parcels'
import { readTable } from '@server/base/spreadsheets/read-table'
import { type Problem, ProblemError, type Table } from '@server/base/spreadsheets/table'
import { readArticles } from './articles/read-articles'
import { readBundles } from './bundles/read-bundles'
import { readCustomers } from './customers/read-customers'
import { assignColumns, type Column, headerScore, type Mapping, meaningOf } from './pipeline/columns'
import { RowReader } from './pipeline/row-reader'
import { readUsers } from './users/read-users'

const READERS = { articles: readArticles, bundles: readBundles, customers: readCustomers, users: readUsers }
const SAMPLES = 3
const SAMPLE_ROWS = 200
const SAMPLE_CHARACTERS = 60

export type Draft<Kind extends ImportKind> = ReturnType<(typeof READERS)[Kind]>[number]

export interface ImportFile {
  kind: ImportKind
  file: Uint8Array
  mapping: Mapping
  decimalMark?: DecimalMark
  sheets?: number[]
  readsPrices?: boolean
}

export interface Reading<Item = Draft<ImportKind>> {
  columns: { heading: string; field: ImportField | null; samples: string[] }[]
  sheets: Table['sheets']
  /** Below the header, and how many of those are no entry. */
  rows: { in_file: number; skipped: number }
  drafts: Item[]
  problems: Problem[]
  notices: Problem[]
}

/** Everything that can be said about a file without the database. */
export async function readImport({
  kind,
  file,
  mapping,
  decimalMark,
  sheets,
  readsPrices,
}: ImportFile): Promise<Reading> {
  const reading: Reading = {
    columns: [],
    sheets: [],
    rows: { in_file: 0, skipped: 0 },
    drafts: [],
    problems: [],
    notices: [],
  }
  try {
    const table = await readTable(file, { score: headerScore(kind), meaningOf: meaningOf(kind), sheets })
    reading.sheets = table.sheets
    const columns = assignColumns(kind, table, mapping).map((column) =>
      !readsPrices && PRICE_FIELDS.some((field) => field === column.field)
        ? { ...column, field: null }
        : column,
    )
    reading.columns = columns.map((it) => ({
      heading: it.heading,
      field: it.field,
      samples: samplesOf(table, it),
    }))
    if (!table.rows.length) throw new ProblemError({ key: 'imports:file.no_rows' })
    const reader = new RowReader<ImportField>(table, columns, decimalMark)
    const drafts = READERS[kind](reader)
    return {
      ...reading,
      drafts,
      rows: { in_file: table.rows.length + table.repeatedHeaders.length, skipped: reader.skipped },
      problems: reader.problems,
      notices: [...noticesOnLayout(table, columns), ...reader.notices],
    }
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    return { ...reading, problems: [error.problem] }
  }
}

/** As a job. */
export async function readImportInParcels(
  file: ImportFile,
): Promise<Omit<Reading, 'drafts'> & { drafts: Parcels<Draft<ImportKind>> }> {
  const reading = await readImport(file)
  return { ...reading, drafts: pack<Draft<ImportKind>>(reading.drafts) }
}

/** What of the file is not read at all, and which columns are not taken at their word. */
function noticesOnLayout({ sheets, titles, rows }: Table, columns: Column[]): Problem[] {
  const ignored = columns.filter(
    ({ field, index }) => !field && rows.some(({ cells }) => (cells[index] ?? '') !== ''),
  )
  const names = ignored
    .map(({ heading, index }) => heading.slice(0, SAMPLE_CHARACTERS) || `#${index + 1}`)
    .join(', ')
  return [
    ...sheets
      .filter((sheet) => !sheet.is_read)
      .map(({ name, rows: count }) => ({ key: 'imports:notice.sheet_skipped', values: { name, count } })),
    ...(names ? [{ key: 'imports:notice.columns_skipped', values: { names, count: ignored.length } }] : []),
    ...columns.flatMap(({ guess }) => guess ?? []),
    ...titles.map(({ number }) => ({ key: 'imports:notice.title_skipped', row: number })),
  ]
}

function samplesOf({ rows }: Table, { index }: Column): string[] {
  const cells = rows
    .slice(0, SAMPLE_ROWS)
    .map((row) => String(row.shown?.[index] ?? row.cells[index] ?? '').slice(0, SAMPLE_CHARACTERS))
  return [...new Set(cells)].filter(Boolean).slice(0, SAMPLES)
}
