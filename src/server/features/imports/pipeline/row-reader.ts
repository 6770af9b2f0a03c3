import type { DecimalMark, ImportField } from '@shared/imports/fields'
import { distinct } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import {
  type Cell,
  type Problem,
  ProblemError,
  type Row,
  type Table,
  UNCALCULATED,
} from '@server/base/spreadsheets/table'
import { type Column, foldWord, MEASURES } from './columns'
import { type DayOrder, daysIn, provenDayOrder } from './days'
import { provenDecimalMark, readingsOf, unitFactor } from './numbers'
import { isPlaceholder } from './placeholders'
import { findTotals } from './totals'

const YES = ['ja', 'j', 'yes', 'y', 'true', 'wahr', '1', 'x', 'oneway']
const NO = ['nein', 'n', 'no', 'false', 'falsch', '0', 'twoway']
const FLAGS = new Map([
  ...YES.map((word) => [word, true] as const),
  ...NO.map((word) => [word, false] as const),
])
const SPREADSHEET_ERROR =
  /^(#(N\/A|NV|REF!|BEZUG!|VALUE!|WERT!|DIV\/0!|NAME\?|NUM!|ZAHL!|NULL!|SPILL!|ÜBERLAUF!|#+)|(Err|Fehler):\d{3})$/
/** What a spreadsheet makes of `3-12` or `1.5`. */
const DATE =
  /^\d{4}-\d\d-\d\d$|^\d\d?[.-] ?(Jan|Feb|Mrz|Mär|Mar|Apr|Mai|May|Jun|Jul|Aug|Sep|Okt|Oct|Nov|Dez|Dec)$/
/** UTF-8 that was read as Windows-1252 at some time. */
const GARBLED = /Ã[¤¶¼„–œŸ©]|\ufffd/
/** A capital E between digits may be a real code; a decimal mark or a plus shows the spreadsheet's work. */
const ROUNDED_NUMBER = /^\d([.,]\d+e\+?|e\+)\d+$/i
const SHOWN_CHARACTERS = 60

type ReadColumn = Column & { mark?: DecimalMark | 'both' }

/** Reads a table's cells by field. An empty or wrong cell is undefined; a wrong one also leaves a problem. */
export class RowReader<Field extends ImportField> {
  readonly problems: Problem[] = []
  readonly notices: Problem[] = []
  /** How many rows are no entry, such as totals. */
  skipped = 0
  private readonly columns = new Map<string, ReadColumn[]>()
  private readonly dayOrder: DayOrder | undefined

  constructor(
    private readonly table: Table,
    columns: Column[],
    decimalMark?: DecimalMark,
  ) {
    const cellsOf = ({ index }: Column): Cell[] => table.rows.map((row) => row.cells[index] ?? '')
    const marks = columns.map((it) =>
      it.field && MEASURES[it.field] ? provenDecimalMark(cellsOf(it)) : undefined,
    )
    const inFile = [...new Set(marks.filter(Boolean))]
    for (const column of columns) {
      const { field, index } = column
      if (!field) continue
      const mark = decimalMark ?? marks[index] ?? (inFile.length === 1 ? inFile[0] : undefined)
      this.columns.set(field, [...(this.columns.get(field) ?? []), { ...column, mark }])
      this.notePlaceholders(column, field)
    }
    const dated = columns.filter(({ field }) => field?.endsWith('_on'))
    this.dayOrder = provenDayOrder(dated.flatMap(cellsOf).map(String))
  }

  /** The rows that are entries. One that is longer than the header has a delimiter inside a cell, and is shifted. */
  *rows(): Generator<Row> {
    const { header, rows, repeatedHeaders } = this.table
    const width = header.cells.length
    const usual = rows.reduce((least, row) => Math.min(least, row.cells.length), Infinity)
    const totals = findTotals(rows, this.columns.get('amount')?.[0]?.index)
    const filled = [...this.columns.keys()] as Field[]
    for (const row of repeatedHeaders) this.skip(row, 'imports:notice.header_skipped')
    for (const row of rows) {
      const isShifted = row.cells.length > Math.max(width, usual) || row.cells.slice(width).some(Boolean)
      const values = { cells: row.cells.length, width }
      if (isShifted) this.problems.push({ key: 'imports:cell.too_many_cells', row: row.number, values })
      else if (totals.has(row)) this.skip(row, 'imports:notice.total_skipped')
      else if (!filled.some((field) => /[\p{L}\d]/u.test(String(this.cell(row, field)))))
        this.skip(row, 'imports:notice.blank_skipped')
      else yield row
    }
  }

  has(field: Field): boolean {
    return this.columns.has(field)
  }

  heading(field: Field): string {
    return this.columns.get(field)?.[0]?.heading ?? field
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
    const text = this.shown(row, field)
    if (text.length > max) return this.refuse(row, field, 'imports:cell.too_long', { max })
    if (this.isFormulaError(row, field)) return undefined
    if (GARBLED.test(text)) this.notice(row, field, 'imports:notice.garbled')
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
    return [...new Set(items.filter((item) => item && !isPlaceholder(item, field)))]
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
    if (!text || this.isFormulaError(row, field)) return undefined
    return words.get(foldWord(text)) ?? this.refuse(row, field, problemKey)
  }

  /** A name or code of a place, which a spreadsheet may have taken for a date. */
  place(row: Row, field: Field): string | undefined {
    const name = this.line(row, field)
    if (name && DATE.test(name)) this.notice(row, field, 'imports:notice.looks_like_date')
    return name
  }

  /** As `2027-06-01`. */
  day(row: Row, field: Field): string | undefined {
    const text = this.line(row, field)
    if (!text) return undefined
    const days = daysIn(text)
    const [day, other] = distinct([days.day_first, days.month_first])
    if (!day) return this.refuse(row, field, 'imports:cell.not_a_day')
    if (!other) return day
    return this.dayOrder ? days[this.dayOrder] : this.refuse(row, field, 'imports:cell.ambiguous_day')
  }

  /** In centimetres, kilograms, months or pieces, whichever unit the cell or its heading names. */
  number(row: Row, field: Field): number | undefined {
    const cell = this.cell(row, field)
    const column = this.columns.get(field)?.[0]
    const measure = MEASURES[field]
    if (!column || !measure || cell === '' || this.isFormulaError(row, field)) return undefined

    const { point, comma, unit } = readingsOf(cell)
    let value = point ?? comma
    if (value === undefined) return this.refuse(row, field, 'imports:cell.not_a_number')
    if (point !== undefined && comma !== undefined && point !== comma) {
      if (!column.mark || column.mark === 'both')
        return this.refuse(row, field, 'imports:cell.ambiguous_number')
      value = column.mark === 'point' ? point : comma
    }
    const formatted = /\p{L}+\.?$/u.exec(row.shown?.[column.index] ?? '')?.[0]
    const named = unit || formatted || (measure === 'count' ? '' : column.unit)
    const factor = named ? unitFactor(measure, named) : 1
    if (!factor) return this.refuse(row, field, 'imports:cell.unknown_unit', { unit: named })
    value = Math.round(value * factor * 1e6) / 1e6
    if (value < 0) return this.refuse(row, field, 'imports:cell.negative')
    if (value > LIMITS.amount)
      return this.refuse(row, field, 'imports:cell.too_large', { max: LIMITS.amount })
    if ((measure === 'count' || measure === 'months') && !Number.isInteger(value))
      return this.refuse(row, field, 'imports:cell.not_whole')
    return value
  }

  private describe(row: Row, field: Field, key: string, values?: Problem['values']): Problem {
    const value = this.shown(row, field).slice(0, SHOWN_CHARACTERS)
    return { key, row: row.number, column: this.heading(field), values: { value, ...values } }
  }

  private checkCodes(row: Row, field: Field, codes: string[]): string[] {
    const cell = this.cell(row, field)
    // A spreadsheet keeps fifteen digits of a number.
    const isRounded = typeof cell === 'number' ? cell >= 1e15 : ROUNDED_NUMBER.test(cell)
    if (isRounded) return this.refuse(row, field, 'imports:cell.rounded_code') ?? []
    if (codes.some((code) => /[\n\t]/.test(code)))
      return this.refuse(row, field, 'imports:cell.broken_code') ?? []
    if (codes.some((code) => DATE.test(code))) this.notice(row, field, 'imports:notice.looks_like_date')
    return codes
  }

  private skip(row: Row, key: string): void {
    this.skipped++
    this.notices.push({ key, row: row.number })
  }

  private isFormulaError(row: Row, field: Field): boolean {
    const text = String(this.cell(row, field))
    if (text === UNCALCULATED) this.refuse(row, field, 'imports:cell.uncalculated')
    else if (SPREADSHEET_ERROR.test(text)) this.refuse(row, field, 'imports:cell.spreadsheet_error')
    else return false
    return true
  }

  private notePlaceholders({ index, heading }: Column, field: string): void {
    const rows = this.table.rows.filter((row) => isPlaceholder(String(row.cells[index] ?? ''), field))
    if (rows.length === 0) return
    const value = distinct(rows.map((row) => row.cells[index]))
      .slice(0, 5)
      .join(', ')
    const values = { value, count: rows.length }
    this.notices.push({ key: 'imports:notice.placeholders', row: rows[0]?.number, column: heading, values })
  }

  private cell(row: Row, field: Field): Cell {
    return this.joined(field, (index) => row.cells[index])
  }

  /** As the spreadsheet shows it. */
  private shown(row: Row, field: Field): string {
    return String(this.joined(field, (index) => row.shown?.[index] ?? row.cells[index]))
  }

  /** A list may be spread over several columns. */
  private joined(field: Field, cellAt: (index: number) => Cell | undefined): Cell {
    const columns = this.columns.get(field)
    if (!columns) return ''
    const cells = columns
      .map(({ index }) => cellAt(index) ?? '')
      .filter((cell) => cell !== '' && !isPlaceholder(String(cell), field))
    return cells.length > 1 ? cells.join('\n') : (cells[0] ?? '')
  }
}
