import { type ImportField, type ImportKind, LIST_FIELDS } from '@shared/imports/fields'
import type { HeaderScore } from '@server/base/spreadsheets/find-header'
import type { Problem, Table } from '@server/base/spreadsheets/table'
import { HEADINGS } from './headings'
import { type Measure, UNITS } from './numbers'

export interface Column<Field extends string = ImportField> {
  index: number
  heading: string
  /** Null if the column is ignored. */
  field: Field | null
  unit: string
  /** Why its field is not the one that its heading names. */
  guess?: Problem
}

/** By column index; null ignores a column that would be recognised. */
export type Mapping = Record<number, string | null>

export const MEASURES: Partial<Record<ImportField, Measure>> = {
  length: 'length',
  width: 'length',
  height: 'length',
  weight: 'weight',
  packaging_length: 'length',
  packaging_width: 'length',
  packaging_height: 'length',
  packaging_weight: 'weight',
  day_rate: 'money',
  sale_price: 'money',
  replacement: 'money',
  purchase: 'money',
  amount: 'count',
  inspection_months: 'months',
}

const UNIT_NAMES = Object.values(UNITS).flatMap(Object.keys).join('|').replace('$', '[$]')
const UNIT_IN_BRACKETS = /^(.+?)\s*[([](?:in )?([^()[\]]+)[)\]]\W*$/i
const UNIT_AS_LAST_WORD = new RegExp(`^(.+?)(?:[\\s_]in)?[\\s_/,-]+(${UNIT_NAMES})\\.?$`, 'i')
const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' }

export function foldWord(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .replace(/[^\p{L}\d]/gu, '')
}

type Recognition = { field: ImportField; rank: number; unit: string } | undefined

function recogniser(kind: ImportKind): (heading: string) => Recognition {
  const known = new Map<string, { field: ImportField; rank: number }>()
  for (const [field, names] of Object.entries(HEADINGS[kind]) as [ImportField, string][]) {
    for (const [rank, name] of [field, ...names.split(', ')].entries())
      known.set(foldWord(name), { field, rank })
  }
  return (heading) => {
    if (heading.length > 100) return undefined
    const whole = known.get(foldWord(heading))
    if (whole) return { ...whole, unit: '' }
    const { name, unit } = splitUnit(heading)
    const match = known.get(foldWord(name))
    return match && MEASURES[match.field] ? { ...match, unit } : undefined
  }
}

function splitUnit(written: string): { name: string; unit: string } {
  const heading = written.normalize('NFKC')
  const [, name = heading, unit = ''] =
    UNIT_IN_BRACKETS.exec(heading) ?? UNIT_AS_LAST_WORD.exec(heading) ?? []
  return { name, unit: unit.trim() }
}

export function headerScore(kind: ImportKind): HeaderScore {
  const recognise = recogniser(kind)
  return (row) => new Set(row.cells.flatMap((cell) => recognise(String(cell))?.field ?? [])).size
}

export function meaningOf(kind: ImportKind): (heading: string) => string {
  const recognise = recogniser(kind)
  return (heading) => {
    const match = recognise(heading)
    return match ? `${match.field} ${match.unit.toLowerCase()}` : foldWord(heading)
  }
}

/** Gives each field but the lists to one column at most: the one mapped by hand, else the one with its best name. */
export function assignColumns(kind: ImportKind, table: Table, mapping: Mapping): Column[] {
  const recognise = recogniser(kind)
  const claims = table.header.cells.map((cell, index) => {
    const heading = String(cell)
    const chosen = mapping[index]
    if (chosen === undefined) return { index, heading, claim: recognise(heading) }
    const isField = chosen !== null && Object.hasOwn(HEADINGS[kind], chosen)
    const claim = { field: chosen as ImportField, rank: -1, unit: splitUnit(heading.slice(0, 100)).unit }
    return { index, heading, claim: isField ? claim : undefined }
  })
  const columns = claims.map(({ index, heading, claim }) => {
    const [best] = claims
      .filter((other) => other.claim?.field === claim?.field)
      .sort((a, b) => (a.claim?.rank ?? 0) - (b.claim?.rank ?? 0))
    return {
      index,
      heading,
      field: claim && (best?.index === index || LIST_FIELDS.includes(claim.field)) ? claim.field : null,
      unit: claim?.unit ?? '',
    }
  })
  if (kind !== 'articles' || Object.keys(mapping).length > 0) return columns
  const second = columns.find(({ index, field }) => !field && claims[index]?.claim?.field === 'code')
  if (second) placeSecondNumber(columns, second, table)
  else findPieceNumber(columns, table)
  return columns
}

const columnOf = (columns: Column[], field: ImportField): Column | undefined =>
  columns.find((column) => column.field === field)

function takeForPieces(column: Column): void {
  column.field = 'piece_code'
  column.guess = { key: 'imports:notice.row_is_piece', column: column.heading }
}

/**
 * A list may have both an inventory number and an article number. If rows share an article number or have no
 * amount, the inventory number names the single piece. Otherwise both name the article.
 */
function placeSecondNumber(columns: Column[], second: Column, table: Table): void {
  const first = columnOf(columns, 'code')
  if (!first) return
  const filled = table.rows.filter((row) => row.cells[second.index])
  const pairs = new Set(
    filled.map((row) => JSON.stringify([row.cells[first.index], row.cells[second.index]])),
  )
  const isShared = new Set(filled.map((row) => row.cells[second.index])).size < pairs.size
  if (!isShared && !listsPieces(columns, first)) second.field = 'other_codes'
  else if (!columnOf(columns, 'piece_code')) {
    takeForPieces(first)
    second.field = 'code'
  }
}

const isInventoryNumber = ({ heading }: Column): boolean => /^inv/i.test(heading)

/** Inventory numbers with places or serial numbers, but no amounts. */
function listsPieces(columns: Column[], number: Column): boolean {
  const has = (field: ImportField): boolean => columnOf(columns, field) !== undefined
  const ofPieces = ['warehouse', 'shelf', 'case', 'serial_number', 'inspected_on', 'next_due_on'] as const
  return isInventoryNumber(number) && !has('amount') && !has('piece_code') && ofPieces.some(has)
}

/** An inventory without amounts has a row for each thing, and the same name for things of one kind. */
function findPieceNumber(columns: Column[], { rows }: Table): void {
  const number = columnOf(columns, 'code')
  if (!number || columnOf(columns, 'amount') || columnOf(columns, 'piece_code')) return
  const naming = columns.filter(({ field }) => field === 'name' || field === 'model')
  const distinctBy = (some: Column[]): number =>
    new Set(rows.map(({ cells }) => JSON.stringify(some.map(({ index }) => cells[index])))).size
  const repeatsNames = naming.length > 0 && distinctBy(naming) < distinctBy([number])
  if (listsPieces(columns, number) || (isInventoryNumber(number) && repeatsNames)) takeForPieces(number)
}
