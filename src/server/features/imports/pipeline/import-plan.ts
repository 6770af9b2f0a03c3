import type { ImportAccount, ImportChange } from '@shared/api/imports'
import type { ImportField } from '@shared/imports/fields'
import type { Tx } from '@server/base/db/context'
import type { Problem } from '@server/base/spreadsheets/table'

/** An error or notice that the database gives rise to. The report names its field by the file's own heading. */
export interface Remark extends Problem {
  field?: ImportField
}

/** Told, while an import writes, which share of the writing is done. */
export type OnProgress = (share: number) => void

export type Outcome = Omit<ImportAccount, 'in_file'>

/** What an import would do, and the way to do it. */
export interface ImportPlan {
  changes: ImportChange[]
  unchanged: number
  /** What becomes of the rows that the reader took for entries. */
  rows: Outcome
  pieces?: Outcome & { in_file: number }
  warnings?: Remark[]
  newPlaces: string[]
  problems: Remark[]
  notices: Remark[]
  apply(tx: Tx, onProgress: OnProgress): Promise<void>
}

/** The given values that differ from the record's. */
export function changedFields(record: object, values: object): ImportChange['fields'] {
  return Object.entries(values).flatMap(([field, value]) => {
    const from = String((record as Record<string, unknown>)[field] ?? '')
    return value === undefined || String(value) === from ? [] : [{ field, from, to: String(value) }]
  })
}

/** For a list with a row for each record. */
export function outcomeOf(
  drafts: unknown[],
  plans: unknown[],
  leftOut: number,
): Pick<ImportPlan, 'rows' | 'unchanged'> {
  const present = drafts.length - plans.length - leftOut
  return { unchanged: present, rows: { added: plans.length, present, left_out: leftOut } }
}

/** What was archived was meant to go, so an old list neither brings it back nor adds it again. */
export function archivedNotice(row: number, value: string): Remark {
  return { key: 'imports:notice.archived', row, values: { value } }
}
