import type { Report } from '@shared/api/reports'
import type { Db } from '@server/base/db/driver'

export interface Question {
  db: Db
  zone: string
  /** The period, its end not included. */
  start: number
  end: number
  t(key: string): string
}

export interface Table {
  /** By the key of each column's title. */
  columns: Record<string, Report['columns'][number]['type']>
  rows: Report['rows']
}

/** The largest second cell first. */
export const largestFirst = (rows: Table['rows']): Table['rows'] =>
  rows.sort((a, b) => Number(b[1]) - Number(a[1]))
