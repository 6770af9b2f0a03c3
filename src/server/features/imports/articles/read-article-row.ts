import { numberedCodes } from '@shared/codes/code-text'
import { ARTICLE_MEASURES, type ImportField } from '@shared/imports/fields'
import { LIMITS } from '@shared/limits'
import type { Row } from '@server/base/spreadsheets/table'
import type { RowReader } from '../pipeline/row-reader'
import type { ArticleDraft, ArticleValues, Whereabouts } from './article-draft'

const TAG_LENGTH = 50

export type ArticleReader = RowReader<ImportField<'articles'>>

export interface ArticleRow extends Omit<ArticleDraft, 'row'> {
  source: Row
  /** The other program's own number for the article, which ties its rows together. */
  sourceId?: string
  /** In a list with a row per serial number, the amount is that of all those rows together. */
  sharedTotal?: Whereabouts & { amount: number }
}

export function readArticleRow(reader: ArticleReader, row: Row): ArticleRow {
  const model = reader.line(row, 'model')
  const name = reader.line(row, 'name')
  const values: ArticleValues = {
    code: reader.code(row, 'code'),
    name: model ?? name,
    description: reader.text(row, 'description'),
    group: reader.line(row, 'group'),
    ean: reader.ean(row, 'ean'),
    hidden: reader.flag(row, 'hidden'),
    sellable: reader.flag(row, 'sellable'),
  }
  for (const field of ARTICLE_MEASURES) values[field] = reader.number(row, field)

  const notes = [model && name !== model ? name : undefined, reader.text(row, 'piece_note')]
  const where: Whereabouts = {
    row: row.number,
    warehouse: reader.line(row, 'warehouse'),
    shelf: reader.line(row, 'shelf'),
    note: notes.filter(Boolean).join(' · ') || undefined,
  }
  return {
    source: row,
    sourceId: reader.line(row, 'source_id'),
    values,
    tags: reader.list(row, 'tags', TAG_LENGTH),
    ...readStock(reader, row, where),
  }
}

type Stock = Pick<ArticleRow, 'counts' | 'pieces' | 'otherCodes' | 'sharedTotal'>

function readStock(reader: ArticleReader, row: Row, where: Whereabouts): Stock {
  const amount = reader.number(row, 'amount')
  const serial = reader.line(row, 'serial_number')
  const pieceCodes = reader.codes(row, 'piece_code')
  const otherCodes = reader.codes(row, 'other_codes')
  const tracking = reader.line(row, 'tracking')?.toUpperCase()
  const [first] = pieceCodes

  if (first && amount !== undefined && amount > 1) {
    const codes =
      pieceCodes.length === amount
        ? pieceCodes
        : pieceCodes.length === 1 && amount <= LIMITS.codesPerRequest && numberedCodes(first, amount)
    if (!codes)
      reader.refuse(row, 'piece_code', 'imports:cell.cannot_number', { amount, max: LIMITS.codesPerRequest })
    if (serial) reader.refuse(row, 'serial_number', 'imports:cell.serial_for_many', { amount })
    return { counts: [], pieces: (codes || []).map((code) => ({ ...where, codes: [code] })), otherCodes }
  }
  if (amount === 0 && !serial) return { counts: [{ ...where, amount }], pieces: [], otherCodes }
  if (tracking === 'INDIVIDUAL') {
    return {
      counts: [],
      pieces: [{ ...where, codes: [...pieceCodes, ...otherCodes], serial }],
      otherCodes: [],
    }
  }
  if (first || serial || (reader.has('piece_code') && !reader.has('amount'))) {
    const sharedTotal = amount !== undefined && amount > 1 ? { ...where, amount } : undefined
    return { counts: [], pieces: [{ ...where, codes: pieceCodes, serial }], otherCodes, sharedTotal }
  }
  return { counts: amount === undefined ? [] : [{ ...where, amount }], pieces: [], otherCodes }
}
