import { numberedCodes } from '@shared/codes/code-text'
import type { ImportField } from '@shared/imports/fields'
import { LIMITS } from '@shared/limits'
import type { InspectionResult } from '@shared/stock/inspection-results'
import { filledCells, type Row } from '@server/base/spreadsheets/table'
import type { RowReader } from '../pipeline/row-reader'
import type { CountDraft, InspectionDraft, PieceDraft, Whereabouts } from './article-draft'

export type ArticleReader = RowReader<ImportField<'articles'>>

export interface RowStock {
  pieces: PieceDraft[]
  /** The row's uncoded pieces: its amount, less those that it names. */
  count?: CountDraft
  otherCodes: string[]
}

const RESULTS = new Map<string, InspectionResult>([
  ...['bestanden', 'io', 'ok', 'ja', 'passed', 'pass', 'yes'].map((word) => [word, 'passed'] as const),
  ...['nichtbestanden', 'durchgefallen', 'nio', 'nok', 'nein', 'failed', 'fail', 'no'].map(
    (word) => [word, 'failed'] as const,
  ),
])

function readInspection(reader: ArticleReader, row: Row): InspectionDraft | undefined {
  const [inspected_on, next_due_on] = [reader.day(row, 'inspected_on'), reader.day(row, 'next_due_on')]
  const result = reader.choice(row, 'inspection_result', RESULTS, 'imports:cell.not_a_result') ?? 'passed'
  if (inspected_on && next_due_on && next_due_on <= inspected_on && result === 'passed')
    return reader.refuse(row, 'next_due_on', 'care:due_before_inspection')
  if (inspected_on || (next_due_on && result === 'passed'))
    return { inspected_on, next_due_on, inspector: reader.line(row, 'inspector'), result }
  return result === 'failed' ? reader.refuse(row, 'inspected_on', 'imports:cell.required') : undefined
}

/** One piece's number may contain anything, so a cell is split only in a row that may be of several. */
function readSerials(reader: ArticleReader, row: Row, pieces: number | undefined): string[] {
  if (pieces === 1) return [reader.line(row, 'serial_number') ?? []].flat()
  const serials = reader.list(row, 'serial_number').flatMap((item) => item.split(/ \/ /))
  const words = serials.flatMap((item) => item.split(/[\s/]+/))
  const isEach = words.length === pieces && words.every((word) => word.length === words[0]?.length)
  return [...new Set(isEach ? words : serials)]
}

/** One code for each piece, or one to count up from. */
function codesForMany(reader: ArticleReader, row: Row, given: string[], amount: number): string[] {
  const [first = '', second] = given
  if (given.length === amount) return given
  const codes = !second && amount <= LIMITS.codesPerRequest && numberedCodes(first, amount)
  if (codes) reader.notice(row, 'piece_code', 'imports:notice.numbered', { amount, last: codes.at(-1) ?? '' })
  else reader.refuse(row, 'piece_code', 'imports:cell.cannot_number', { amount, max: LIMITS.codesPerRequest })
  return codes || []
}

function readPieces(
  reader: ArticleReader,
  row: Row,
  amount: number | undefined,
  codes: string[],
): Omit<PieceDraft, 'row'>[] {
  const serials = readSerials(reader, row, amount ?? (codes.length === 1 ? 1 : undefined))
  const count = amount ?? (serials.length > 1 ? serials.length : 1)
  if (count === 0) {
    const field = codes.length > 0 ? 'piece_code' : 'serial_number'
    if (codes.length + serials.length > 0) reader.notice(row, field, 'imports:notice.amount_zero')
    return []
  }
  if (serials.length > count)
    reader.refuse(row, 'serial_number', 'imports:cell.too_many_serials', { amount: count })
  if (codes.length === 0) return serials.map((serial) => ({ codes: [], serial }))
  if (count === 1) return [{ codes, serial: serials[0] }]
  if (serials.length > 0 && serials.length < count)
    reader.refuse(row, 'serial_number', 'imports:cell.serial_for_many', { amount: count })
  return codesForMany(reader, row, codes, count).map((code, index) => ({
    codes: [code],
    serial: serials[index],
  }))
}

export function readStock(reader: ArticleReader, row: Row, where: Whereabouts): RowStock {
  const amount = reader.number(row, 'amount')
  const pieceCodes = reader.codes(row, 'piece_code')
  const otherCodes = reader.codes(row, 'other_codes')
  const isIndividual = reader.line(row, 'tracking')?.toUpperCase() === 'INDIVIDUAL' && (amount ?? 1) === 1
  const named = readPieces(
    reader,
    row,
    isIndividual ? 1 : amount,
    isIndividual ? [...pieceCodes, ...otherCodes] : pieceCodes,
  )
  const isPiece = isIndividual || (reader.has('piece_code') && !reader.has('amount'))
  if (isPiece && named.length === 0) named.push({ codes: [] })
  if (amount === undefined && !isIndividual && named.length === 1 && pieceCodes.length > 1)
    reader.notice(row, 'piece_code', 'imports:notice.codes_of_one')

  const inspection = readInspection(reader, row)
  const pieces = named.map((piece) => ({ ...where, ...piece, inspection }))
  const rest = amount === undefined ? undefined : amount - pieces.length
  if (inspection && (rest || pieces.length === 0))
    reader.notice(
      row,
      inspection.inspected_on ? 'inspected_on' : 'next_due_on',
      'imports:notice.inspection_needs_piece',
    )
  const isBare = rest === undefined && pieces.length === 0
  if (isBare && reader.has('amount') && (where.shelf || where.case || filledCells(row) === 1))
    reader.notice(row, 'amount', 'imports:notice.no_amount')
  const hasCount = rest !== undefined && (rest > 0 || pieces.length === 0)
  return {
    pieces,
    count: hasCount ? { ...where, amount: rest } : undefined,
    otherCodes: isIndividual ? [] : otherCodes,
  }
}
