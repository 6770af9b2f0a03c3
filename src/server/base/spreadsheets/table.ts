/** A number comes only from a workbook's numeric cell, so no decimal mark has to be guessed for it. */
export type Cell = string | number

export interface Row {
  /** As a spreadsheet program numbers it, from 1. */
  number: number
  cells: Cell[]
}

export interface Table {
  header: Row
  rows: Row[]
}

/** Something wrong with a file, as a key of the server's locale files. */
export interface Problem {
  key: string
  values?: Record<string, string | number>
  row?: number
  column?: string
}

export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.key)
  }
}

export function filledCells(row: Row): number {
  return row.cells.filter((cell) => cell !== '').length
}
