import type { ImportChange } from '@shared/api/imports'
import { dayOf } from '@shared/care/days'
import { sum } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Reader } from '@server/base/db/context'
import { readTimeZone } from '@server/base/settings/read-settings'
import { type Language, translate } from '@server/base/translate'
import { CodeClaims } from '../pipeline/code-claims'
import { archivedNotice, type ImportPlan, type Outcome, type Remark } from '../pipeline/import-plan'
import { planAccessories } from './accessories'
import type { ArticleDraft } from './article-draft'
import { findKnownArticles, findSerials } from './known-articles'
import { PlaceFinder } from './place-finder'
import { type ArticlePlan, planArticle } from './plan-article'
import type { Planner } from './planner'
import { writeArticles } from './write-articles'

/** An import adds what is lacking and takes nothing away, so a repeat does nothing. */
export async function planArticles(
  { db, now }: Pick<Reader, 'db' | 'now'>,
  drafts: ArticleDraft[],
  warehouseId: number | undefined,
  language: Language,
): Promise<ImportPlan> {
  const codes = await CodeClaims.load(db, drafts.flatMap(codesIn))
  const places = await PlaceFinder.load(db, codes, {
    warehouseId,
    firstName: translate(language, 'imports:first_warehouse'),
  })
  const zone = await readTimeZone(db)
  const serials = await findSerials(db, drafts)
  const planner: Planner = {
    codes,
    places,
    serials,
    zone,
    today: dayOf(now, zone),
    problems: [],
    notices: [],
  }
  const known = await findKnownArticles(db, drafts, codes, planner.problems)

  const isArchived = (draft: ArticleDraft): boolean => Boolean(known.get(draft)?.archived_at)
  const archived = drafts.filter(isArchived)
  const current = drafts.filter((draft) => !isArchived(draft))
  const accessories = await planAccessories(db, current, known, planner)
  const all = await inBatches(current, async (batch) =>
    batch.map((draft) => planArticle(draft, known.get(draft), planner, accessories.get(draft))),
  )
  const plans = all.filter(
    (plan) => !plan.known || plan.fields.length || piecesOf(plan) || plan.contents.length,
  )
  const rows = await inBatches(all, async (batch) => batch.map(rowsOf))
  return {
    changes: await inBatches(plans, async (batch) => batch.map(describe)),
    unchanged: all.length - plans.length,
    rows: {
      added: sum(rows, (it) => it.added),
      present: sum(rows, (it) => it.present),
      left_out: sum(rows, (it) => it.left_out) + sum(archived, (draft) => draft.rows),
    },
    pieces: {
      in_file: sum(drafts, piecesOf),
      added: sum(all, piecesOf),
      present: sum(all, (plan) => plan.present + plan.found.length),
      left_out: sum(all, (plan) => plan.leftOut.length) + sum(archived, piecesOf),
    },
    newPlaces: places.created.map((place) => place.name),
    problems: [...planner.problems, ...codes.problems, ...places.problems],
    warnings: warningsOn(all),
    notices: [
      ...archived.map((draft) => archivedNotice(draft.row, known.get(draft)?.name ?? '')),
      ...planner.notices,
      ...places.notices,
    ],
    apply: (tx, onProgress) => writeArticles(tx, plans, places.created, language, onProgress),
  }
}

function codesIn({ values, otherCodes, counts, pieces }: ArticleDraft): (string | undefined)[] {
  const places = [...counts, ...pieces].flatMap((line) => [line.shelf, line.case])
  return [values.code, values.ean, ...otherCodes, ...pieces.flatMap((piece) => piece.codes), ...places]
}

function piecesOf({ counts, pieces }: Pick<ArticleDraft, 'counts' | 'pieces'>): number {
  return pieces.length + sum(counts, (count) => count.amount)
}

/** A row counts as added if anything in it is new. */
function rowsOf({ draft, known, fields, counts, pieces, amended, fills, leftOut }: ArticlePlan): Outcome {
  const added = new Set([...counts, ...pieces, ...amended, ...fills].map(({ row }) => row))
  if ((!known || fields.length > 0) && added.size === 0) added.add(draft.row)
  const left_out = new Set(leftOut.map(({ row }) => row).filter((row) => !added.has(row))).size
  const present = known ? draft.rows - added.size - left_out : 0
  return { added: draft.rows - present - left_out, present, left_out }
}

/** A renamed warehouse, or the wrong one chosen, looks just like a second warehouse with stock of its own. */
function warningsOn(plans: ArticlePlan[]): Remark[] {
  const doubled = plans.filter((plan) => plan.doubled > 0)
  const [first] = doubled
  const to = first?.counts[0]?.to
  if (!first || !to) return []
  const warehouse = to.warehouse ?? to
  const values = {
    count: sum(doubled, (plan) => plan.doubled),
    name: first.known?.name ?? '',
    warehouse: warehouse.name,
  }
  return [
    { key: warehouse.key ? 'imports:warning.other_warehouse' : 'imports:warning.new_warehouse', values },
  ]
}

function describe(plan: ArticlePlan): ImportChange {
  const { draft, values, known, fields } = plan
  return {
    row: draft.row,
    action: known ? 'update' : 'create',
    name: values.name ?? known?.name ?? '',
    code: known?.code ?? values.code ?? null,
    fields,
    pieces: piecesOf(plan),
  }
}
