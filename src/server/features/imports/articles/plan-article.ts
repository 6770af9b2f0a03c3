import type { ImportChange } from '@shared/api/imports'
import { distinct } from '@shared/iterables'
import { claimKey } from '../pipeline/code-claims'
import { changedFields } from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import type { AccessoryPlan } from './accessories'
import type { ArticleDraft, ArticleValues } from './article-draft'
import { type CasePlan, planCases } from './cases'
import { type InspectionPlan, planInspection } from './inspections'
import type { KnownArticle } from './known-articles'
import { type CountPlan, planCounts } from './plan-counts'
import { type PiecePlan, planPieces } from './plan-pieces'
import type { Planner } from './planner'
import { listedPrices } from './prices'

type Inspected = { record?: InspectionPlan }

export interface ArticlePlan extends CountPlan, PiecePlan, CasePlan {
  draft: ArticleDraft
  known: KnownArticle | undefined
  values: ArticleValues
  pieces: (PiecePlan['pieces'][number] & Inspected)[]
  /** The pieces that exist and gain something. */
  amended: (PiecePlan['found'][number] & Inspected & { row: number })[]
  /** The further codes and the tags that the article does not have yet. */
  otherCodes: string[]
  newTags: string[]
  accessories: AccessoryPlan[]
  fields: ImportChange['fields']
}

/** Returns the further codes that are new. */
function claimCodes(
  { row, values, otherCodes }: ArticleDraft,
  known: KnownArticle | undefined,
  { codes }: Planner,
): string[] {
  const seen = new Set<string>()
  const claim = (field: 'code' | 'ean' | 'other_codes', given: (string | undefined)[]): string[] =>
    given.flatMap((it) => {
      // A firm may use the EAN as its inventory number.
      if (!it || seen.has(claimKey(it))) return []
      seen.add(claimKey(it))
      return codes.claim(it, row, field, (owner) => owner.article_id === known?.id) ? [it] : []
    })
  claim('code', [values.code])
  claim('ean', [values.ean])
  return claim('other_codes', otherCodes)
}

export function planArticle(
  draft: ArticleDraft,
  known: KnownArticle | undefined,
  planner: Planner,
  accessories: AccessoryPlan[] = [],
): ArticlePlan {
  const keepsName = known && nameKey(known.name) === nameKey(draft.plainName ?? '')
  const values = keepsName ? { ...draft.values, name: known.name } : draft.values
  if (!known && !values.name)
    planner.problems.push({ key: 'imports:cell.required', row: draft.row, field: 'name' })
  const otherCodes = claimCodes(draft, known, planner)
  const newTags = draft.tags.filter((tag) => !known?.tags.includes(tag))

  const unnamed = new Map(known?.entities.map((entity) => [entity.id, entity]))
  const coded = planPieces(draft, known, unnamed, planner)
  const stock = { ...coded, ...planCounts(draft, [...unnamed.values()], known?.received ?? [], planner) }
  const months = values.inspection_months ?? known?.inspection_months
  const pieces = coded.pieces.map((piece) => ({
    ...piece,
    record: planInspection(piece, undefined, months, planner),
  }))
  const amended = coded.found
    .map((it) => ({ ...it, row: it.piece.row, record: planInspection(it.piece, it.entity, months, planner) }))
    .filter(({ codes, serial, record }) => codes.length || serial || record)
  const cases = planCases(stock, known?.entities ?? [], planner)

  const plan = { ...stock, ...cases, draft, known, values, pieces, amended, otherCodes, newTags, accessories }
  return { ...plan, fields: known ? changesTo(known, plan) : [] }
}

function changesTo(known: KnownArticle, plan: Omit<ArticlePlan, 'fields'>): ImportChange['fields'] {
  const { code, group, ...values } = plan.values
  const { amended } = plan
  const added = (items: (string | undefined)[]): string | undefined =>
    items.some(Boolean) ? `+ ${distinct(items).join(', ')}` : undefined
  return [
    ...changedFields(
      {
        ...known,
        ...listedPrices(known.prices),
        hidden: Boolean(known.hidden),
        sellable: Boolean(known.sellable),
      },
      values,
    ),
    ...changedFields(known, {
      group: nameKey(group ?? '') === nameKey(known.group ?? '') ? undefined : group,
    }),
    ...changedFields(
      {},
      {
        tags: added(plan.newTags),
        accessories: added(plan.accessories.map(({ amount, name }) => `${amount} × ${name}`)),
        other_codes: added([...plan.otherCodes, ...amended.flatMap((piece) => piece.codes)]),
        serial_number: added(amended.map((piece) => piece.serial)),
        inspected_on: added(amended.map((piece) => piece.record?.inspected_on)),
        case: added(plan.contents.map(({ to }) => to.name)),
      },
    ),
  ]
}
