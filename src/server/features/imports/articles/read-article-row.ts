import { ARTICLE_MEASURES } from '@shared/imports/fields'
import { LIMITS } from '@shared/limits'
import type { Row } from '@server/base/spreadsheets/table'
import { nameKey } from '../pipeline/name-key'
import type { AccessoryDraft, ArticleValues, Whereabouts } from './article-draft'
import { readPrices } from './prices'
import { type ArticleReader, readStock, type RowStock } from './read-row-stock'

const TAG_LENGTH = 50
const LONGEST_INTERVAL_MONTHS = 120

export interface ArticleRow extends RowStock {
  source: Row
  /** The other program's own number for the article, which ties its rows together. */
  sourceId?: string
  values: ArticleValues
  plainName?: string
  tags: string[]
  accessories: AccessoryDraft[]
}

/** Maker, model and name, without what one of them already says. */
function joinName(parts: (string | undefined)[]): string | undefined {
  const says = (text: string, part: string): boolean => ` ${nameKey(text)} `.includes(` ${nameKey(part)} `)
  return parts.reduceRight((name, part) => {
    if (!part || !name) return name ?? part
    return says(name, part) ? name : says(part, name) ? part : `${part} ${name}`
  }, undefined)
}

function readInterval(reader: ArticleReader, row: Row): number | undefined {
  const months = reader.number(row, 'inspection_months')
  if (months && months > LONGEST_INTERVAL_MONTHS)
    return reader.refuse(row, 'inspection_months', 'imports:cell.too_large', { max: LONGEST_INTERVAL_MONTHS })
  return months || undefined
}

/** A comma may be part of a name, so only the catalogue can tell whether it divides. */
function readAccessories(reader: ArticleReader, row: Row): AccessoryDraft[] {
  return (['accessories', 'optional_accessories'] as const).flatMap((field) =>
    (reader.text(row, field)?.split(/[;|\n]/) ?? [])
      .map((text) => ({ text: text.trim(), is_optional: field !== 'accessories' }))
      .filter(({ text }) => text),
  )
}

/** Programs that track single pieces call the article a model, and give each piece a name of its own. */
function isTrackerExport(reader: ArticleReader): boolean {
  return (
    /^asset/i.test(reader.heading('piece_code')) ||
    /^asset/i.test(reader.heading('model')) ||
    reader.has('tracking')
  )
}

export function readArticleRow(reader: ArticleReader, row: Row): ArticleRow {
  const model = reader.line(row, 'model')
  const name = reader.line(row, 'name')
  const namesPiece = Boolean(model) && isTrackerExport(reader)
  const fullName =
    (model ?? name) && joinName([reader.line(row, 'manufacturer'), model, namesPiece ? undefined : name])
  if (fullName && fullName.length > LIMITS.nameLength)
    reader.refuse(row, 'name', 'imports:cell.too_long', { max: LIMITS.nameLength })
  const bookable = reader.flag(row, 'bookable')
  const values: ArticleValues = {
    code: reader.code(row, 'code'),
    name: fullName,
    description: reader.text(row, 'description'),
    group: reader.line(row, 'group'),
    ean: reader.ean(row, 'ean'),
    hidden: reader.flag(row, 'hidden') ?? (bookable === undefined ? undefined : !bookable),
    sellable: reader.flag(row, 'sellable'),
    inspection_months: readInterval(reader, row),
  }
  Object.assign(values, readPrices(reader, row, values.sellable))
  for (const field of ARTICLE_MEASURES) values[field] = reader.number(row, field)

  const notes = [namesPiece && name !== model ? name : undefined, reader.text(row, 'piece_note')]
  const where: Whereabouts = {
    row: row.number,
    warehouse: reader.line(row, 'warehouse'),
    shelf: reader.place(row, 'shelf'),
    case: reader.place(row, 'case'),
    caseType: reader.line(row, 'case_type'),
    note: notes.filter(Boolean).join(' · ') || undefined,
  }
  // Rampe 0.1.0 named an article by a column called Model if there was one, and ignored one called Modell.
  const plainName = model && !/^modell/i.test(reader.heading('model')) ? model : name
  return {
    source: row,
    sourceId: reader.line(row, 'source_id'),
    values,
    plainName: plainName === fullName ? undefined : plainName,
    tags: reader.list(row, 'tags', TAG_LENGTH),
    accessories: readAccessories(reader, row),
    ...readStock(reader, row, where),
  }
}
