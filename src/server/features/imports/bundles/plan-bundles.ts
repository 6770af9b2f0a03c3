import { type Amount, byArticle } from '@shared/care/case-report'
import { groupBy, indexBy, sum } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { createCollection, updateCollection } from '@server/features/catalog/bundles'
import { CodeClaims } from '../pipeline/code-claims'
import { archivedNotice, changedFields, type ImportPlan, type Remark } from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import type { BundleDraft } from './read-bundles'

const rowsOf = (draft: BundleDraft): number => draft.parts.length + draft.headings

/** A bundle is found by its name, and then holds just what the file lists. */
export async function planBundles(db: Db, drafts: BundleDraft[]): Promise<ImportPlan> {
  const articles = await db.selectFrom('articles').select(['id', 'name', 'archived_at']).execute()
  const articlesById = indexBy(articles, (article) => article.id)
  const articlesByName = groupBy(
    articles.filter((it) => !it.archived_at),
    (article) => nameKey(article.name),
  )
  const bundles = groupBy(await db.selectFrom('collections').selectAll().execute(), (it) => nameKey(it.name))
  const partsOf = groupBy(
    await db.selectFrom('collection_articles').selectAll().execute(),
    (it) => it.collection_id,
  )
  const codes = await CodeClaims.load(
    db,
    drafts.flatMap(({ parts }) => parts.map((part) => part.code)),
  )
  const problems: Remark[] = []
  const notices: Remark[] = []
  const leftOut: BundleDraft[] = []

  function findPart({
    row,
    code,
    name = '',
    amount,
  }: BundleDraft['parts'][number]): (Amount & { row: number })[] {
    const byCode = articlesById.get(codes.ownerOf(code)?.article_id ?? 0)
    const [article, another] = code ? [byCode] : (articlesByName.get(nameKey(name)) ?? [])
    if (article && !another) return [{ row, article_id: article.id, amount }]
    const key = another ? 'imports:cell.ambiguous_name' : 'imports:cell.unknown_article'
    problems.push({ key, row, field: code ? 'code' : 'name', values: { value: code ?? name } })
    return []
  }
  const textOf = (parts: Amount[]): string =>
    parts
      .map(({ article_id, amount }) => `${amount} × ${articlesById.get(article_id)?.name}`)
      .sort()
      .join(', ')
  const keyOf = (parts: Amount[]): string =>
    parts
      .map((it) => `${it.article_id} ${it.amount}`)
      .sort()
      .join()

  const plans = drafts.flatMap((draft) => {
    const { row, values } = draft
    const refuse = (key: string, more = {}): void =>
      void problems.push({ key, row, field: 'bundle', values: { value: values.name, ...more } })
    const namesakes = bundles.get(nameKey(values.name)) ?? []
    const [known, another] = namesakes.filter((bundle) => !bundle.archived_at)
    if (!known && namesakes.length > 0) {
      notices.push(archivedNotice(row, values.name))
      leftOut.push(draft)
      return []
    }
    const lines = draft.parts.flatMap(findPart)
    const parts = byArticle(lines)
    for (const [first, ...others] of groupBy(lines, (line) => line.article_id).values())
      for (const it of others)
        notices.push({ key: 'imports:notice.merged', row: it.row, values: { other: first?.row ?? 0 } })
    if (another) refuse('imports:cell.ambiguous_bundle')
    if (draft.parts.length === 0) refuse('imports:cell.empty_bundle')
    if (parts.length > LIMITS.perPage) refuse('imports:cell.too_many', { max: LIMITS.perPage })
    if (parts.some(({ amount }) => amount > LIMITS.amount))
      refuse('imports:cell.too_many', { max: LIMITS.amount })

    const before = partsOf.get(known?.id ?? 0) ?? []
    const isSame = keyOf(before) === keyOf(parts)
    for (const line of isSame ? [] : lines) {
      const { name: value = '', archived_at } = articlesById.get(line.article_id) ?? {}
      if (archived_at)
        problems.push({ key: 'imports:cell.archived', row: line.row, field: 'code', values: { value } })
    }
    const fields = [
      ...(known ? changedFields({ ...known, hidden: Boolean(known.hidden) }, values) : []),
      ...(isSame ? [] : [{ field: 'contents', from: textOf(before), to: textOf(parts) }]),
    ]
    return fields.length > 0 ? [{ draft, known, fields, parts, isSame }] : []
  })

  const [added, left_out] = [sum(plans, ({ draft }) => rowsOf(draft)), sum(leftOut, rowsOf)]
  return {
    changes: plans.map(({ draft: { row, values }, known, fields }) => ({
      row,
      action: known ? 'update' : 'create',
      name: values.name,
      code: null,
      fields,
      pieces: 0,
    })),
    unchanged: drafts.length - plans.length - leftOut.length,
    rows: { added, present: sum(drafts, rowsOf) - added - left_out, left_out },
    newPlaces: [],
    problems,
    notices,
    async apply(tx, onProgress) {
      let done = 0
      await inBatches(plans, async (batch) => {
        for (const { draft, known, parts, isSame } of batch) {
          if (known)
            await updateCollection(tx, known.id, { ...draft.values, articles: isSame ? undefined : parts })
          else await createCollection(tx, { ...draft.values, articles: parts })
        }
        onProgress((done += batch.length) / plans.length)
      })
    },
  }
}
