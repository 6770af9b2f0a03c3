/** A number comes only from a workbook's numeric cell, so no decimal mark has to be guessed for it. */
export type Cell = string | number

export interface Row {
  /** As a spreadsheet program numbers it, from 1. In a table of several sheets, see `rowOnSheet`. */
  number: number
  cells: Cell[]
  /** By column, the text of numbers whose format adds to them, such as `004711` or `250 g`. */
  shown?: Record<number, string>
}

export interface Sheet {
  name: string
  isHidden: boolean
  rows: Row[]
}

export interface Table {
  header: Row
  rows: Row[]
  /** What stands above the header. */
  titles: Row[]
  /** Lists that were joined or printed by page have their header again further down. */
  repeatedHeaders: Row[]
  /** A workbook's sheets that hold anything. */
  sheets: { name: string; rows: number; is_read: boolean }[]
}

/** More than a sheet can have. */
const SHEET_STEP = 10_000_000

/** One number names a row among all the sheets that are read, so that whatever refers to rows needs no second. */
export function rowOnSheet(position: number, number: number): number {
  return position * SHEET_STEP + number
}

/** `position` counts the sheets that are read. */
export function locateRow(row: number): { position: number; number: number } {
  return { position: Math.floor(row / SHEET_STEP), number: row % SHEET_STEP }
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

/** Stands for a formula that the workbook holds without its result. */
export const UNCALCULATED = '#UNCALCULATED!'
