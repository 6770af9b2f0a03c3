import type { ImportField } from '@shared/imports/fields'
import { nameKey } from '../pipeline/name-key'
import type { RowReader } from '../pipeline/row-reader'

export interface BundleDraft {
  row: number
  values: { name: string; description?: string; hidden?: boolean }
  /** Each names its article by code, by name or by both. */
  parts: { row: number; code?: string; name?: string; amount: number }[]
  /** Rows that name only the bundle, as a heading above its articles. */
  headings: number
}

/** A row without a bundle's name belongs to the bundle above it. */
export function readBundles(reader: RowReader<ImportField<'bundles'>>): BundleDraft[] {
  reader.requireColumn('bundle')
  if (!reader.has('code')) reader.requireColumn('name')
  const drafts = new Map<string, BundleDraft>()
  let draft: BundleDraft | undefined
  for (const row of reader.rows()) {
    const bundle = draft ? reader.line(row, 'bundle') : reader.required(row, 'bundle')
    if (bundle) {
      draft = drafts.get(nameKey(bundle)) ?? {
        row: row.number,
        values: { name: bundle },
        parts: [],
        headings: 0,
      }
      drafts.set(nameKey(bundle), draft)
    }
    if (!draft) continue
    draft.values.description ??= reader.text(row, 'description')
    draft.values.hidden ??= reader.flag(row, 'hidden')
    const [code, name, amount] = [
      reader.code(row, 'code'),
      reader.line(row, 'name'),
      reader.number(row, 'amount'),
    ]
    if (!code && !name) {
      if (amount === undefined) draft.headings++
      else reader.refuse(row, reader.has('name') ? 'name' : 'code', 'imports:cell.required')
      continue
    }
    if (amount === 0) reader.refuse(row, 'amount', 'imports:cell.zero')
    if (amount === undefined && reader.has('amount'))
      reader.notice(row, 'amount', 'imports:notice.counts_as_one')
    draft.parts.push({ row: row.number, code, name, amount: amount ?? 1 })
  }
  if (!reader.has('amount')) reader.notices.push({ key: 'imports:notice.counts_as_one' })
  return [...drafts.values()]
}
