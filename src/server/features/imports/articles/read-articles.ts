import { foldCode } from '@shared/codes/code-text'
import { IMPORT_LIMITS } from '@shared/imports/fields'
import { groupBy, sum } from '@shared/iterables'
import { ProblemError } from '@server/base/spreadsheets/table'
import { nameKey } from '../pipeline/name-key'
import type { ArticleDraft, ArticleValues } from './article-draft'
import { type ArticleReader, type ArticleRow, readArticleRow } from './read-article-row'

/** Gathers the rows of each article: by its code, else the other program's id, else its name. */
export function readArticles(reader: ArticleReader): ArticleDraft[] {
  if (!reader.has('model') && !reader.has('code')) reader.requireColumn('name')
  let pieces = 0
  const rows = Array.from(reader.rows(), (source) => {
    const row = readArticleRow(reader, source)
    pieces += row.pieces.length
    if (pieces <= IMPORT_LIMITS.pieces) return row
    throw new ProblemError({ key: 'imports:file.too_many_pieces', values: { max: IMPORT_LIMITS.pieces } })
  })
  inheritFromSameId(rows)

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
  return [...articles.values()].map((group) => merge(reader, group))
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
  const counts = rows.flatMap((row) => row.counts)
  const pieces = rows.flatMap((row) => row.pieces)
  const total = rows.find((row) => row.sharedTotal)?.sharedTotal
  const rest = (total?.amount ?? 0) - pieces.length - sum(counts, (count) => count.amount)
  if (total && rest > 0) counts.push({ ...total, amount: rest })
  return {
    row: rows[0]?.source.number ?? 0,
    values,
    tags: [...new Set(rows.flatMap((row) => row.tags))],
    otherCodes: [...new Set(rows.flatMap((row) => row.otherCodes))],
    counts,
    pieces,
  }
}
