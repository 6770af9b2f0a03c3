// Rows as people copy them: cells from a spreadsheet, or the lines of a rider.
import Papa from 'papaparse'
import { LIMITS } from '@shared/limits'

export interface ReadRow {
  /** What may name the article: a line's text, or a row's cells. */
  texts: string[]
  amount: number | null
  isHeading: boolean
}

const NUMBER = String.raw`\d{1,3}(?:[.,'’ ]\d{3})+(?!\d)|\d+`
const PIECES = String.raw`x|×|\*|stk\.?|st\.|stck\.?|stück|pcs?\.?|pieces|mal`
const AMOUNT_CELL = new RegExp(String.raw`^(${NUMBER})(?:[.,]00?)?\s*(?:${PIECES})?$`, 'i')
const AMOUNT_FIRST = new RegExp(
  String.raw`^(${NUMBER})(?:\s*(?:${PIECES})(?:\s+|(?<=[x×*])(?=\p{Lu}))|\s+)(.+)$`,
  'u',
)
const AMOUNT_LAST = new RegExp(
  String.raw`^(.+?)(?:\s+\(?[x×]\s?(\d+)\)?|\s*[:;,–-]?\s+\(?(\d+)\s*(?:${PIECES})\)?|\s*[:;]\s*(\d+))$`,
  'i',
)
/** "10 m Kabel" and "6 x 4 m" begin with a size; "2 A-17" has a code. */
const MEASURE = /^(?:(?:m|cm|mm|kg|k?w|a|v|zoll|he|ch|kanal|pol)\b(?!-\d)|["”]|\d+(?:[.,]\d+)?\s*c?m\b)/i
const BULLET = /^(?:[-–—•*·▪◦]+\s*|\d{1,3}[.)]\s+)/
const AMOUNT_HEADING = /^(?:menge|anzahl|anz|stück|stückzahl|stk|qty|quantity|amount|count)\.?$/i

function amountOf(digits: string | undefined): number | null {
  const amount = Number(digits?.replace(/\D/g, ''))
  return amount >= 1 && amount <= LIMITS.amount ? amount : null
}

function readLine(line: string): ReadRow {
  const text = line.replace(BULLET, '')
  if (/^#|:$/.test(text)) return { texts: [text.replace(/^#+\s*|\s*:$/g, '')], amount: null, isHeading: true }
  const [, first, rest = ''] = AMOUNT_FIRST.exec(text.replace(/^[\d\s.,'’]+\p{L}+/u, lowerUnit)) ?? []
  if (first && !MEASURE.test(rest))
    return { texts: [text.slice(-rest.length)], amount: amountOf(first), isHeading: false }
  const [, name, ...last] = AMOUNT_LAST.exec(text) ?? []
  return { texts: [name ?? text], amount: amountOf(last.find(Boolean)), isHeading: false }
}

/** Only the unit may be in any case: a capital after an x begins the name, as in "4xSM58". */
function lowerUnit(start: string): string {
  return new RegExp(String.raw`^[\d\s.,'’]+(?:${PIECES}|stk|st|stck|pcs?)$`, 'i').test(start)
    ? start.toLowerCase()
    : start
}

/** Without a heading: the first column of numbers that neither counts the rows nor holds codes. */
function guessAmountColumn(rows: string[][], isCode: (cell: string) => boolean): number {
  const width = Math.max(...rows.map((cells) => cells.length))
  const columns = Array.from({ length: width }, (_, index) => {
    const filled = rows
      .filter((cells) => cells.filter(Boolean).length > 1)
      .flatMap((cells) => cells[index] || [])
    return { index, filled, numbers: filled.filter((cell) => AMOUNT_CELL.test(cell)) }
  }).filter(({ filled, numbers }) => numbers.length * 2 > filled.length)
  const likely = columns.find(
    ({ numbers }) => !numbers.every((cell, at) => Number(cell) === at + 1) && !numbers.every(isCode),
  )
  return (likely ?? columns.at(-1))?.index ?? -1
}

function readCells(table: string[][], isCode: (cell: string) => boolean): ReadRow[] {
  const headed = table[0]?.findIndex((cell) => AMOUNT_HEADING.test(cell)) ?? -1
  const rows = headed < 0 ? table : table.slice(1)
  const column = headed < 0 ? guessAmountColumn(rows, isCode) : headed
  return rows.map((cells) => {
    const isText = (cell: string, index: number): boolean =>
      index !== column && cell !== '' && (!AMOUNT_CELL.test(cell) || (cell.length > 3 && isCode(cell)))
    const texts = cells.filter(isText)
    const [only = '', another] = texts
    if (cells[column] || another) {
      const given = cells[column] ?? ''
      const amount = amountOf(AMOUNT_CELL.exec(given)?.[1])
      return { texts: amount || !given ? texts : [...texts, given], amount, isHeading: false }
    }
    const line = readLine(only)
    return { ...line, isHeading: line.isHeading || (column >= 0 && line.amount === null) }
  })
}

export function cellsOf(text: string): string[][] {
  const clean = text
    .replaceAll('\0', '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f\ufeff]/g, ' ')
  // A spreadsheet quotes only the cells that span lines; elsewhere a quote stands for inches.
  const isQuoted = /(?:^|\t)"[^"\t]*\n/m.test(clean) && clean.includes('\t')
  const table = isQuoted
    ? Papa.parse<string[]>(clean, { delimiter: '\t' }).data
    : clean.split('\n').map((line) => line.split('\t'))
  return table
    .map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ').trim()))
    .filter((cells) => cells.some(Boolean))
}

export function readPasted(table: string[][], isCode: (cell: string) => boolean): ReadRow[] {
  const isTable = table.some((cells) => cells.filter((cell) => cell && !BULLET.test(`${cell} `)).length > 1)
  return isTable ? readCells(table, isCode) : table.map((cells) => readLine(cells.filter(Boolean).join(' ')))
}
