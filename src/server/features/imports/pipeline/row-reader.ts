import type { DecimalMark, ImportField } from '@shared/imports/fields'
import { LIMITS } from '@shared/limits'
import { type Cell, type Problem, ProblemError, type Row, type Table } from '@server/base/spreadsheets/table'
import { type Column, foldWord, MEASURES } from './columns'
import { provenDecimalMark, readingsOf, unitFactor } from './numbers'

const YES = ['ja', 'j', 'yes', 'y', 'true', 'wahr', '1', 'x', 'oneway']
const NO = ['nein', 'n', 'no', 'false', 'falsch', '0', 'twoway']
const FLAGS = new Map([
  ...YES.map((word) => [word, true] as const),
  ...NO.map((word) => [word, false] as const),
])
const NO_VALUE = /^([-–—]+|n\/?a|k\.? ?a\.?|null|\\N)$/i
const SPREADSHEET_ERROR = /^#(N\/A|NV|REF!|BEZUG!|VALUE!|WERT!|DIV\/0!|NAME\?|NUM!|ZAHL!|#+)$/
/** A capital E between digits may be a real code; a decimal mark or a plus shows the spreadsheet's work. */
const ROUNDED_NUMBER = /^\d([.,]\d+e\+?|e\+)\d+$/i
const TOTAL = /^((gesamt|zwischen)?summe|gesamt(ergebnis)?|(grand |sub)?total|sum):?$/i
const SHOWN_CHARACTERS = 60

/** A sum under the list or under a part of it: one such word, and otherwise only numbers. */
function isTotal({ cells }: Row): boolean {
  const words = cells.filter((cell) => typeof cell === 'string' && /^\p{L}/u.test(cell))
  return words.length === 1 && TOTAL.test(String(words[0]))
}

/** Reads a table's cells by field. An empty or wrong cell is undefined; a wrong one also leaves a problem. */
export class RowReader<Field extends ImportField> {
  readonly problems: Problem[] = []
  readonly notices: Problem[] = []
  private readonly columns = new Map<string, Column & { mark?: DecimalMark | 'both' }>()

  constructor(
    private readonly table: Table,
    columns: Column[],
    decimalMark?: DecimalMark,
  ) {
    const cellsOf = ({ field, index }: Column): Cell[] =>
      field && MEASURES[field] ? table.rows.map((row) => row.cells[index] ?? '') : []
    const marks = columns.map((column) => provenDecimalMark(cellsOf(column)))
    const inFile = [...new Set(marks.filter(Boolean))]
    for (const column of columns) {
      const mark = decimalMark ?? marks[column.index] ?? (inFile.length === 1 ? inFile[0] : undefined)
      if (column.field) this.columns.set(column.field, { ...column, mark })
    }
  }

  /** The rows that fit under the header. One that is longer has a delimiter inside a cell, and is shifted. */
  *rows(): Generator<Row> {
    const width = this.table.header.cells.length
    const usual = this.table.rows.reduce((least, row) => Math.min(least, row.cells.length), Infinity)
    for (const row of this.table.rows) {
      const isShifted = row.cells.length > Math.max(width, usual) || row.cells.slice(width).some(Boolean)
      const values = { cells: row.cells.length, width }
      if (isShifted) this.problems.push({ key: 'imports:cell.too_many_cells', row: row.number, values })
      else if (isTotal(row)) this.notices.push({ key: 'imports:notice.total_skipped', row: row.number })
      else yield row
    }
  }

  has(field: Field): boolean {
    return this.columns.has(field)
  }

  heading(field: Field): string {
    return this.columns.get(field)?.heading ?? field
  }

  requireColumn(field: Field): void {
    if (!this.has(field))
      throw new ProblemError({ key: `imports:needs_column.${field}`, row: this.table.header.number })
  }

  refuse(row: Row, field: Field, key: string, values?: Problem['values']): undefined {
    this.problems.push(this.describe(row, field, key, values))
  }

  notice(row: Row, field: Field, key: string, values?: Problem['values']): void {
    this.notices.push(this.describe(row, field, key, values))
  }

  /** Several lines of text. */
  text(row: Row, field: Field, max: number = LIMITS.textLength): string | undefined {
    const text = String(this.cell(row, field))
    if (text.length > max) return this.refuse(row, field, 'imports:cell.too_long', { max })
    if (SPREADSHEET_ERROR.test(text)) return this.refuse(row, field, 'imports:cell.spreadsheet_error')
    return text || undefined
  }

  line(row: Row, field: Field): string | undefined {
    return this.text(row, field, LIMITS.nameLength)?.replace(/\s*[\n\t]\s*/g, ' ')
  }

  required(row: Row, field: Field): string | undefined {
    return this.cell(row, field) === ''
      ? this.refuse(row, field, 'imports:cell.required')
      : this.line(row, field)
  }

  list(row: Row, field: Field, max: number = LIMITS.nameLength): string[] {
    const items = (this.text(row, field) ?? '').split(/[,;|\n]/).map((item) => item.trim())
    if (items.some((item) => item.length > max))
      return this.refuse(row, field, 'imports:cell.too_long', { max }) ?? []
    return [...new Set(items.filter(Boolean))]
  }

  code(row: Row, field: Field): string | undefined {
    const code = this.text(row, field, LIMITS.codeLength)
    return code && this.checkCodes(row, field, [code])[0]
  }

  /** An EAN is printed in groups, and a spreadsheet may give it thousands marks or decimals. */
  ean(row: Row, field: Field): string | undefined {
    const code = this.code(row, field)
    const digits = code?.replace(/[.,]00?$/, '').replace(/[\s.,'’-]/g, '')
    return digits && /^\d{8,14}$/.test(digits) ? digits : code
  }

  codes(row: Row, field: Field): string[] {
    return this.checkCodes(row, field, this.list(row, field, LIMITS.codeLength))
  }

  flag(row: Row, field: Field): boolean | undefined {
    return this.choice(row, field, FLAGS, 'imports:cell.not_yes_or_no')
  }

  choice<Value>(row: Row, field: Field, words: Map<string, Value>, problemKey: string): Value | undefined {
    const text = String(this.cell(row, field))
    if (!text || NO_VALUE.test(text)) return undefined
    return words.get(foldWord(text)) ?? this.refuse(row, field, problemKey)
  }

  /** In centimetres, kilograms or pieces, whichever unit the cell or its heading names. */
  number(row: Row, field: Field): number | undefined {
    const cell = this.cell(row, field)
    const column = this.columns.get(field)
    const measure = MEASURES[field]
    if (!column || !measure || cell === '' || NO_VALUE.test(String(cell))) return undefined

    const { point, comma, unit } = readingsOf(cell)
    let value = point ?? comma
    if (value === undefined) return this.refuse(row, field, 'imports:cell.not_a_number')
    if (point !== undefined && comma !== undefined && point !== comma) {
      if (!column.mark || column.mark === 'both')
        return this.refuse(row, field, 'imports:cell.ambiguous_number')
      value = column.mark === 'point' ? point : comma
    }
    const named = unit || (measure === 'count' ? '' : column.unit)
    const factor = named ? unitFactor(measure, named) : 1
    if (!factor) return this.refuse(row, field, 'imports:cell.unknown_unit', { unit: named })
    value = Math.round(value * factor * 1e6) / 1e6
    if (value < 0) return this.refuse(row, field, 'imports:cell.negative')
    if (value > LIMITS.amount)
      return this.refuse(row, field, 'imports:cell.too_large', { max: LIMITS.amount })
    if (measure === 'count' && !Number.isInteger(value))
      return this.refuse(row, field, 'imports:cell.not_whole')
    return value
  }

  private describe(row: Row, field: Field, key: string, values?: Problem['values']): Problem {
    const value = String(this.cell(row, field)).slice(0, SHOWN_CHARACTERS)
    return { key, row: row.number, column: this.heading(field), values: { value, ...values } }
  }

  private checkCodes(row: Row, field: Field, codes: string[]): string[] {
    const cell = this.cell(row, field)
    // A spreadsheet keeps fifteen digits of a number.
    const isRounded = typeof cell === 'number' ? cell >= 1e15 : ROUNDED_NUMBER.test(cell)
    if (isRounded) return this.refuse(row, field, 'imports:cell.rounded_code') ?? []
    if (codes.some((code) => /[\n\t]/.test(code)))
      return this.refuse(row, field, 'imports:cell.broken_code') ?? []
    return codes.filter((code) => !NO_VALUE.test(code))
  }

  private cell(row: Row, field: Field): Cell {
    const column = this.columns.get(field)
    return (column && row.cells[column.index]) ?? ''
  }
}
