import type { ImportRemark, ImportReport } from '@shared/api/imports'
import { IMPORT_LIMITS } from '@shared/imports/fields'
import { sortBy, sum } from '@shared/iterables'
import { ApiError } from '@server/base/errors'
import { locateRow } from '@server/base/spreadsheets/table'
import { type Language, translate } from '@server/base/translate'
import type { Remark, ImportPlan } from './pipeline/import-plan'
import type { Reading } from './read-import'

function accountOf({ rows }: Reading<unknown>, plan: ImportPlan): ImportReport['account'] {
  return {
    rows: { in_file: rows.in_file, ...plan.rows, left_out: plan.rows.left_out + rows.skipped },
    pieces: plan.pieces ?? { in_file: 0, added: 0, present: 0, left_out: 0 },
  }
}

/** The report on a sound plan. One with errors is thrown, as a 422 that carries the same report. */
export function reportOrRefuse(
  reading: Reading<unknown>,
  plan: ImportPlan,
  language: Language,
): ImportReport {
  const { columns, sheets } = reading
  const read = sheets.filter((sheet) => sheet.is_read)
  const whereIs = (row: number): { sheet?: string; row: number } => {
    const { position, number } = locateRow(row)
    return { sheet: read.length > 1 ? read[position]?.name : undefined, row: number }
  }
  const rowText = (at: number): string => {
    const { sheet, row } = whereIs(at)
    return sheet ? `${row} (${sheet})` : String(row)
  }
  const textOf = ({ key, values }: Remark): string =>
    translate(language, key, values?.other ? { ...values, other: rowText(Number(values.other)) } : values)
  const headingOf = ({ column, field }: Remark): string | null =>
    column ?? columns.find((it) => it.field === field)?.heading ?? field ?? null
  const remarks = (found: Remark[]): ImportRemark[] =>
    sortBy(found, (it) => [it.row ?? 0])
      .slice(0, IMPORT_LIMITS.listed)
      .map((it) => ({
        ...(it.row ? whereIs(it.row) : { row: null }),
        column: headingOf(it),
        msg: textOf(it),
      }))

  // A cell that could not be read would otherwise come up a second time, as missing.
  const unreadRows = new Set(reading.problems.map((problem) => problem.row))
  const problems = [...reading.problems, ...plan.problems.filter((problem) => !unreadRows.has(problem.row))]
  const changes = problems.length ? [] : plan.changes
  const created = changes.filter((change) => change.action === 'create').length
  const warnings = problems.length ? [] : (plan.warnings ?? [])
  const notices = [...warnings, ...reading.notices, ...plan.notices]
  const report: ImportReport = {
    created,
    updated: changes.length - created,
    unchanged: problems.length ? 0 : plan.unchanged,
    pieces: sum(changes, (change) => change.pieces),
    account: problems.length ? null : accountOf(reading, plan),
    warnings: warnings.map(textOf),
    new_places: problems.length ? [] : plan.newPlaces,
    // Changes to what exists deserve the closer look.
    changes: sortBy(changes, (change) => [change.action === 'create'])
      .slice(0, IMPORT_LIMITS.listed)
      .map((change) => ({ ...change, ...whereIs(change.row) })),
    errors: remarks(problems),
    error_count: problems.length,
    notices: remarks(notices),
    notice_count: notices.length,
    needs_decimal_mark: problems.some((problem) => problem.key === 'imports:cell.ambiguous_number'),
    needs_warehouse: problems.some((problem) => problem.key === 'imports:cell.needs_warehouse'),
    columns,
    sheets,
    ignored_columns: columns.filter((it) => !it.field && it.heading).map((it) => it.heading),
  }
  const [error] = report.errors
  if (!error) return report
  const { sheet, column, msg } = error
  const row = sheet ? `${error.row} (${sheet})` : error.row
  const first = row
    ? translate(language, column ? 'imports:at_cell' : 'imports:at_row', { row, column: column ?? '', msg })
    : msg
  throw new ApiError(422, { key: 'imports:invalid_file', params: { first } }, undefined, report)
}
