import { foldCode } from '@shared/codes/code-text'
import { IMPORT_LIMITS } from '@shared/imports/fields'
import { groupBy, indexBy } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { ProblemError } from '@server/base/spreadsheets/table'
import { nameKey } from '../pipeline/name-key'
import type { ArticleDraft, ArticleValues, CountDraft, Whereabouts } from './article-draft'
import { type ArticleRow, readArticleRow } from './read-article-row'
import type { ArticleReader } from './read-row-stock'

/** Gathers the rows of each article: by its code, else the other program's id, else its name. */
export function readArticles(reader: ArticleReader): ArticleDraft[] {
  if (!reader.has('model') && !reader.has('code') && !reader.has('piece_code')) reader.requireColumn('name')
  let pieces = 0
  const rows = Array.from(reader.rows(), (source) => {
    const row = readArticleRow(reader, source)
    pieces += row.pieces.length
    if (pieces <= IMPORT_LIMITS.pieces) return row
    throw new ProblemError({ key: 'imports:file.too_many_pieces', values: { max: IMPORT_LIMITS.pieces } })
  })
  inheritFromSameId(rows)
  if (
    !reader.has('amount') &&
    pieces === 0 &&
    (['warehouse', 'shelf', 'case'] as const).some((field) => reader.has(field))
  )
    reader.notices.push({ key: 'imports:notice.no_amount_column' })

  const codesByName = new Map<string, Set<string>>()
  for (const { code, name } of rows.map((row) => row.values)) {
    if (code && name)
      codesByName.set(nameKey(name), (codesByName.get(nameKey(name)) ?? new Set()).add(foldCode(code)))
  }
  const articles = groupBy(rows, ({ source, values: { code, name, ean } }) => {
    if (code) return `code ${foldCode(code)}`
    if (!name) return `row ${source.number}`
    if (ean && !codesByName.has(nameKey(name))) return `ean ${ean}`
    const [only, another] = codesByName.get(nameKey(name)) ?? []
    if (another) reader.refuse(source, 'name', 'imports:cell.ambiguous_name', { value: name })
    return only && !another ? `code ${only}` : `name ${nameKey(name)}`
  })
  const drafts = [...articles.values()].map((group) => merge(reader, group))
  // Two models that share a plain name cannot both be the article that has it.
  for (const same of groupBy(drafts, ({ plainName, values }) =>
    nameKey(plainName ?? values.name ?? ''),
  ).values())
    if (same.length > 1) for (const draft of same) draft.plainName = undefined
  return drafts
}

function inheritFromSameId(rows: ArticleRow[]): void {
  const first = new Map<string, ArticleValues>()
  for (const { sourceId, values } of rows) {
    if (!sourceId) continue
    const earlier = first.get(sourceId)
    if (!earlier) first.set(sourceId, values)
    values.code ??= earlier?.code
    values.name ??= earlier?.name
  }
}

function merge(reader: ArticleReader, rows: ArticleRow[]): ArticleDraft {
  const values: Record<string, unknown> = {}
  const givenIn: Record<string, number> = {}
  for (const row of rows) {
    for (const [field, value] of Object.entries(row.values) as [keyof ArticleValues, unknown][]) {
      if (value === undefined) continue
      values[field] ??= value
      const other = (givenIn[field] ??= row.source.number)
      if (other === row.source.number || nameKey(String(value)) === nameKey(String(values[field]))) continue
      // Lists of single pieces describe each piece in its own words; there the first description counts.
      const isTolerable = row.pieces.length > 0 && field !== 'name' && field !== 'ean'
      if (isTolerable) reader.notice(row.source, field, 'imports:notice.first_counts', { other })
      else reader.refuse(row.source, field, 'imports:cell.contradicts', { other })
    }
  }
  const tags = [...new Set(rows.flatMap((row) => row.tags))]
  const [first] = rows
  if (first && tags.length > LIMITS.tags)
    reader.refuse(first.source, 'tags', 'imports:cell.too_many', { max: LIMITS.tags })
  noteMergedRows(reader, rows)
  return {
    row: first?.source.number ?? 0,
    rows: rows.length,
    values,
    plainName: first?.plainName,
    tags,
    otherCodes: [...new Set(rows.flatMap((row) => row.otherCodes))],
    accessories: [
      ...indexBy(
        rows.flatMap((row) => row.accessories),
        ({ text }) => text,
      ).values(),
    ],
    counts: countsOf(reader, rows),
    pieces: rows.flatMap((row) => row.pieces),
  }
}

const placeOf = (where: Whereabouts | undefined): string =>
  nameKey([where?.warehouse, where?.shelf, where?.case].join('|'))

/** A code says that rows are of one article, each with its own place. Anything less is worth a look. */
function noteMergedRows(reader: ArticleReader, rows: ArticleRow[]): void {
  const firstAt = new Map<string, number>()
  for (const { source, values, count, pieces } of rows) {
    if (pieces.length > 0) continue
    const place = values.code ? placeOf(count) : ''
    const other = firstAt.get(place)
    if (other) reader.notices.push({ key: 'imports:notice.merged', row: source.number, values: { other } })
    else firstAt.set(place, source.number)
  }
}

/** Some programs give a row to each serial number, and repeat the article's whole amount in each. */
function countsOf(reader: ArticleReader, rows: ArticleRow[]): CountDraft[] {
  const counts = rows.flatMap((row) => (row.pieces.length === 0 && row.count) || [])
  const mixed = rows.flatMap(({ source, pieces, count }) =>
    count && pieces.length > 0 ? { source, pieces, count } : [],
  )
  const [first] = mixed
  const total = (first?.count.amount ?? 0) + 1
  const isRepeated =
    mixed.length > 1 &&
    mixed.length <= total &&
    mixed.every(
      ({ pieces, count }) =>
        pieces.length === 1 && count.amount + 1 === total && placeOf(count) === placeOf(first?.count),
    )
  if (first && isRepeated) {
    reader.notice(first.source, 'amount', 'imports:notice.shared_total', { count: mixed.length })
    return total > mixed.length ? [...counts, { ...first.count, amount: total - mixed.length }] : counts
  }
  for (const { source, count } of mixed)
    reader.notice(source, 'serial_number', 'imports:notice.rest_uncoded', { count: count.amount })
  return [...counts, ...mixed.map(({ count }) => count)]
}
