import Papa from 'papaparse'
import { IMPORT_LIMITS } from '@shared/imports/fields'
import { cleanText } from './clean-text'
import { decodeText } from './decode-text'
import { type HeaderScore, HEADER_SEARCH_ROWS, pickBest } from './find-header'
import { filledCells, ProblemError, type Row } from './table'

const DELIMITERS = [';', ',', '\t', '|']
/** A stray NUL may be in any text that was pasted; a picture or a program has many. */
const BINARY = /\0[^\0]{0,30}\0[^\0]{0,30}\0/
const SAMPLE_CHARACTERS = 100_000

export function readDelimited(bytes: Buffer, score: HeaderScore): Row[] {
  const whole = decodeText(bytes)
    .replace(/\r*\n|\r/g, '\n')
    .replaceAll('\x1a', '')
  if (BINARY.test(whole.slice(0, SAMPLE_CHARACTERS)) || whole.startsWith('%PDF'))
    throw new ProblemError({ key: 'imports:file.not_a_table' })
  const hint = /^"?sep=(.)"?[;,\t ]*\n/i.exec(whole)
  const text = whole.slice(hint?.[0].length ?? 0)
  const sample = text.slice(0, SAMPLE_CHARACTERS)
  const trials = DELIMITERS.map((delimiter) => ({ delimiter, rows: split(sample, delimiter, 0).rows }))
  const delimiter = hint?.[1] ?? pickBest(trials, score)?.delimiter ?? ','
  const { rows, brokenRow } = split(text, delimiter, hint ? 1 : 0)
  if (brokenRow) throw new ProblemError({ key: 'imports:file.open_quote', row: brokenRow })
  return rows
}

function split(text: string, delimiter: string, linesBefore: number): { rows: Row[]; brokenRow?: number } {
  const rows: Row[] = []
  let number = linesBefore
  let brokenRow: number | undefined
  Papa.parse<string[]>(withoutSpaceBeforeQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      const row = { number: ++number, cells: data.map(cleanText) }
      if (errors.some((error) => error.type === 'Quotes')) brokenRow ??= number
      if (filledCells(row)) rows.push(row)
      // Far enough to know that the file is too long.
      if (rows.length > IMPORT_LIMITS.rows + HEADER_SEARCH_ROWS) parser.abort()
    },
  })
  return { rows, brokenRow }
}

/** Hand-typed lists have `a, "b, c"`, where a parser would take the quote for text. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  if (!DELIMITERS.includes(delimiter) || !text.includes(' "')) return text
  const quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm')
  return text.replace(quotedCell, '$1$2')
}
