import type { ImportRemark, ImportReport } from '@shared/api/imports'
import { IMPORT_LIMITS } from '@shared/imports/fields'
import { sortBy, sum } from '@shared/iterables'
import { ApiError } from '@server/base/errors'
import { type Language, translate } from '@server/base/translate'
import type { Remark, ImportPlan } from './pipeline/import-plan'
import type { Reading } from './read-import'

/** The report on a sound plan. One with errors is thrown, as a 422 that carries the same report. */
export function reportOrRefuse(
  reading: Reading<unknown>,
  plan: ImportPlan,
  language: Language,
): ImportReport {
  const { columns } = reading
  const headingOf = ({ column, field }: Remark): string | null =>
    column ?? columns.find((it) => it.field === field)?.heading ?? field ?? null
  const remarks = (found: Remark[]): ImportRemark[] =>
    sortBy(found, (it) => [it.row ?? 0])
      .slice(0, IMPORT_LIMITS.listed)
      .map((it) => ({
        row: it.row ?? null,
        column: headingOf(it),
        msg: translate(language, it.key, it.values),
      }))

  // A cell that could not be read would otherwise come up a second time, as missing.
  const unreadRows = new Set(reading.problems.map((problem) => problem.row))
  const problems = [...reading.problems, ...plan.problems.filter((problem) => !unreadRows.has(problem.row))]
  const changes = problems.length ? [] : plan.changes
  const created = changes.filter((change) => change.action === 'create').length
  const report: ImportReport = {
    created,
    updated: changes.length - created,
    unchanged: problems.length ? 0 : plan.unchanged,
    pieces: sum(changes, (change) => change.pieces),
    new_places: problems.length ? [] : plan.newPlaces,
    // Changes to what exists deserve the closer look.
    changes: sortBy(changes, (change) => [change.action === 'create']).slice(0, IMPORT_LIMITS.listed),
    errors: remarks(problems),
    error_count: problems.length,
    notices: remarks([...reading.notices, ...plan.notices]),
    needs_decimal_mark: problems.some((problem) => problem.key === 'imports:cell.ambiguous_number'),
    needs_warehouse: problems.some((problem) => problem.key === 'imports:cell.needs_warehouse'),
    columns,
    ignored_columns: columns.filter((it) => !it.field && it.heading).map((it) => it.heading),
  }
  const [error] = report.errors
  if (!error) return report
  const { row, column, msg } = error
  const first = row
    ? translate(language, column ? 'imports:at_cell' : 'imports:at_row', { row, column: column ?? '', msg })
    : msg
  throw new ApiError(422, { key: 'imports:invalid_file', params: { first } }, undefined, report)
}
