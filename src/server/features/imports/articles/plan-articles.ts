import type { ImportChange } from '@shared/api/imports'
import { sum } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { type Language, translate } from '@server/base/translate'
import { claimKey, CodeClaims } from '../pipeline/code-claims'
import { changedFields, type Remark, type ImportPlan } from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import type { ArticleDraft } from './article-draft'
import { findKnownArticles, type KnownArticle } from './known-articles'
import { PlaceFinder } from './place-finder'
import { type Planner, planStock, type StockPlan } from './plan-stock'
import { writeArticles } from './write-articles'

export interface ArticlePlan extends StockPlan {
  draft: ArticleDraft
  known: KnownArticle | undefined
  /** The further codes and the tags that the article does not have yet. */
  otherCodes: string[]
  newTags: string[]
  fields: ImportChange['fields']
}

export async function planArticles(
  db: Db,
  drafts: ArticleDraft[],
  warehouseId: number | undefined,
  language: Language,
): Promise<ImportPlan> {
  const problems: Remark[] = []
  const codes = await CodeClaims.load(db, drafts.flatMap(codesIn))
  const places = await PlaceFinder.load(db, codes, {
    warehouseId,
    firstName: translate(language, 'imports:first_warehouse'),
  })
  const planner: Planner = { codes, places, notices: [] }
  const known = await findKnownArticles(db, drafts, codes, problems)

  const all = await inBatches(drafts, async (batch) =>
    batch.map((draft) => planArticle(draft, known.get(draft), planner)),
  )
  for (const { draft, known } of all) {
    if (!known && !draft.values.name)
      problems.push({ key: 'imports:cell.required', row: draft.row, field: 'name' })
  }
  const plans = all.filter((plan) => !plan.known || plan.fields.length || piecesOf(plan))
  return {
    changes: plans.map(describe),
    unchanged: all.length - plans.length,
    newPlaces: places.created.map((place) => place.name),
    problems: [...problems, ...codes.problems, ...places.problems],
    notices: planner.notices,
    apply: (tx, onProgress) => writeArticles(tx, plans, places.created, language, onProgress),
  }
}

function codesIn({ values, otherCodes, counts, pieces }: ArticleDraft): (string | undefined)[] {
  const shelves = [...counts, ...pieces].map((line) => line.shelf)
  return [values.code, values.ean, ...otherCodes, ...pieces.flatMap((piece) => piece.codes), ...shelves]
}

function planArticle(draft: ArticleDraft, known: KnownArticle | undefined, planner: Planner): ArticlePlan {
  const { code, group, ...values } = draft.values
  const seen = new Set<string>()
  const claim = (field: 'code' | 'ean' | 'other_codes', given: (string | undefined)[]): string[] =>
    given.flatMap((it) => {
      // A firm may use the EAN as its inventory number.
      if (!it || seen.has(claimKey(it))) return []
      seen.add(claimKey(it))
      return planner.codes.claim(it, draft.row, field, (owner) => owner.article_id === known?.id) ? [it] : []
    })
  claim('code', [code])
  claim('ean', [values.ean])
  const otherCodes = claim('other_codes', draft.otherCodes)
  const newTags = draft.tags.filter((tag) => !known?.tags.includes(tag))
  const stock = planStock(draft, known, planner)

  const added = (items: string[]): string | undefined => (items.length ? `+ ${items.join(', ')}` : undefined)
  const fields = known && [
    ...changedFields({ ...known, hidden: Boolean(known.hidden), sellable: Boolean(known.sellable) }, values),
    ...changedFields(known, {
      group: nameKey(group ?? '') === nameKey(known.group ?? '') ? undefined : group,
    }),
    ...changedFields(
      {},
      {
        tags: added(newTags),
        other_codes: added([...otherCodes, ...stock.amended.flatMap((piece) => piece.codes)]),
        serial_number: added(stock.amended.flatMap((piece) => piece.serial ?? [])),
      },
    ),
  ]
  return { ...stock, draft, known, otherCodes, newTags, fields: fields ?? [] }
}

function piecesOf({ counts, pieces }: ArticlePlan): number {
  return pieces.length + sum(counts, (count) => count.amount)
}

function describe(plan: ArticlePlan): ImportChange {
  const { draft, known, fields } = plan
  return {
    row: draft.row,
    action: known ? 'update' : 'create',
    name: draft.values.name ?? known?.name ?? '',
    code: known?.code ?? draft.values.code ?? null,
    fields,
    pieces: piecesOf(plan),
  }
}
