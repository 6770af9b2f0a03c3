import type { DecimalMark, ImportField, ImportKind } from '@shared/imports/fields'
import { readTable } from '@server/base/spreadsheets/read-table'
import { type Problem, ProblemError, type Table } from '@server/base/spreadsheets/table'
import { readArticles } from './articles/read-articles'
import { readCustomers } from './customers/read-customers'
import { assignColumns, type Column, headerScore, type Mapping } from './pipeline/columns'
import { RowReader } from './pipeline/row-reader'
import { readUsers } from './users/read-users'

const READERS = { articles: readArticles, customers: readCustomers, users: readUsers }
const SAMPLES = 3
const SAMPLE_ROWS = 200
const SAMPLE_CHARACTERS = 60

export type Draft<Kind extends ImportKind> = ReturnType<(typeof READERS)[Kind]>[number]

export interface ImportFile {
  kind: ImportKind
  file: Uint8Array
  mapping: Mapping
  decimalMark?: DecimalMark
}

export interface Reading<Item = Draft<ImportKind>> {
  columns: { heading: string; field: ImportField | null; samples: string[] }[]
  drafts: Item[]
  problems: Problem[]
  notices: Problem[]
}

/** Everything that can be said about a file without the database. */
export async function readImport({ kind, file, mapping, decimalMark }: ImportFile): Promise<Reading> {
  const reading: Reading = { columns: [], drafts: [], problems: [], notices: [] }
  try {
    const table = await readTable(file, headerScore(kind))
    const columns = assignColumns(kind, table, mapping)
    reading.columns = columns.map((it) => ({
      heading: it.heading,
      field: it.field,
      samples: samplesOf(table, it),
    }))
    if (!table.rows.length) throw new ProblemError({ key: 'imports:file.no_rows' })
    const reader = new RowReader<ImportField>(table, columns, decimalMark)
    return { ...reading, drafts: READERS[kind](reader), problems: reader.problems, notices: reader.notices }
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    return { ...reading, problems: [error.problem] }
  }
}

function samplesOf({ rows }: Table, { index }: Column): string[] {
  const cells = rows
    .slice(0, SAMPLE_ROWS)
    .map((row) => String(row.cells[index] ?? '').slice(0, SAMPLE_CHARACTERS))
  return [...new Set(cells)].filter(Boolean).slice(0, SAMPLES)
}
