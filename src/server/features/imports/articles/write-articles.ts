import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { distinct, groupBy, indexBy, mustGet } from '@shared/iterables'
import { placeId } from '@shared/stock/places'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import { flag } from '@server/base/db/tables/columns'
import type { Language } from '@server/base/translate'
import { createArticleGroup } from '@server/features/catalog/article-groups'
import { articleSearchKey, updateArticle } from '@server/features/catalog/save-article'
import { freshCodes } from '@server/ledger/codes/fresh-codes'
import { type NewCode, registerCodes } from '@server/ledger/codes/register-codes'
import type { LoadedPlaces } from '@server/ledger/places/load-places'
import { savePrices } from '@server/ledger/money/prices'
import { createPieces } from '@server/ledger/stock/create-pieces'
import { editPiece } from '@server/ledger/stock/edit-piece'
import { appendMoves } from '@server/ledger/stock/ledger'
import type { OnProgress } from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import { writeAccessories } from './accessories'
import { writeCases } from './cases'
import { type InspectionPlan, writeInspections } from './inspections'
import type { Target } from './place-finder'
import type { ArticlePlan } from './plan-article'
import { splitPrices } from './prices'
import { keyOf, writePlaces } from './write-places'

const PREFERRED_SHELVES = 10

type Saved = ArticlePlan & { id: number }
type GroupIdOf = (name: string | undefined) => number | undefined

export async function writeArticles(
  tx: Tx,
  plans: ArticlePlan[],
  newPlaces: Target[],
  language: Language,
  onProgress: OnProgress,
): Promise<void> {
  await writePlaces(tx, newPlaces, language)
  const groupIdOf = await writeGroups(tx, distinct(plans.map((plan) => plan.values.group)))
  // Articles and their stock count as a step each.
  let steps = 0
  const advance = (count: number): void => onProgress((steps += count) / (2 * plans.length))

  const saved = await inBatches(plans, async (batch) => {
    const added = await insertArticles(
      tx,
      batch.filter((plan) => !plan.known),
      groupIdOf,
    )
    const changed = await updateArticles(tx, batch, groupIdOf)
    await registerCodes(tx, [...added, ...changed].flatMap(furtherCodesOf), 'other_codes')
    for (const { id, values } of [...added, ...changed]) await savePrices(tx, id, splitPrices(values)[1])
    advance(batch.length)
    return [...added, ...changed]
  })
  const pieces = await receive(tx, saved, (share) => advance(share * plans.length))
  await writeCases(tx, saved)
  await writeAccessories(tx, saved)
  const amended = saved.flatMap((plan) =>
    plan.amended.map(({ entity, record }) => ({ code: entity.code, record })),
  )
  const records = [...pieces, ...amended].flatMap(({ code, record }) =>
    code && record ? { ...record, code } : [],
  )
  await writeInspections(tx, records, language)
  tx.touch('catalog')
}

async function writeGroups(tx: Tx, names: string[]): Promise<GroupIdOf> {
  const groups = await tx.db
    .selectFrom('article_groups')
    .select(['id', 'name'])
    .where('archived_at', 'is', null)
    .execute()
  const ids = new Map(groups.map(({ id, name }) => [nameKey(name), id]))
  await inBatches(names, async (batch) => {
    for (const name of batch)
      if (!ids.has(nameKey(name))) ids.set(nameKey(name), await createArticleGroup(tx, { name }))
  })
  return (name) => (name ? ids.get(nameKey(name)) : undefined)
}

async function insertArticles(tx: Tx, plans: ArticlePlan[], groupIdOf: GroupIdOf): Promise<Saved[]> {
  if (plans.length === 0) return []
  const fresh = await freshCodes(tx.db, 'Article', plans.filter((plan) => !plan.draft.values.code).length)
  const coded = plans.map((plan) => ({ plan, code: plan.draft.values.code ?? fresh.pop() ?? '' }))
  const rows = coded.map(({ plan: { draft, counts, pieces }, code }) => {
    const {
      group,
      name = '',
      description = '',
      hidden = false,
      sellable = false,
      ...values
    } = splitPrices(draft.values)[0]
    const shelves = [...counts, ...pieces].filter(({ to }) => to.warehouse && !to.isCase)
    return {
      ...values,
      ...{ code, name, description, hidden: flag(hidden), sellable: flag(sellable) },
      article_group_id: groupIdOf(group),
      preferred_shelf_ids: JSON.stringify(
        distinct(shelves.map(({ to }) => placeId(keyOf(to)))).slice(0, PREFERRED_SHELVES),
      ),
      search: articleSearchKey({ ...values, name, code }, draft.tags),
    }
  })
  const inserted = indexBy(
    await tx.db.insertInto('articles').values(rows).returning(['id', 'code']).execute(),
    (row) => row.code,
  )
  const saved = coded.map(({ plan, code }) => ({ ...plan, code, id: mustGet(inserted, code).id }))

  const codes = saved.flatMap(({ id, code, draft: { values } }): NewCode[] => {
    const owner = { article_id: id }
    return [{ code, owner }, ...(values.ean ? [{ code: values.ean, owner, isEan: true }] : [])]
  })
  await registerCodes(tx, codes, 'code')
  const tags = saved.flatMap(({ id, newTags }) => newTags.map((tag) => ({ article_id: id, tag })))
  await inBatches(
    tags,
    async (batch) => void (await tx.db.insertInto('article_tags').values(batch).execute()),
  )
  return saved
}

async function updateArticles(tx: Tx, plans: ArticlePlan[], groupIdOf: GroupIdOf): Promise<Saved[]> {
  const saved: Saved[] = []
  for (const plan of plans) {
    const { known, fields, newTags, amended } = plan
    if (!known) continue
    const [{ code, group, ...values }] = splitPrices(plan.values)
    const tags = newTags.length ? [...known.tags, ...newTags] : undefined
    if (fields.length)
      await updateArticle(tx, known.id, { ...values, tags, article_group_id: groupIdOf(group) })
    for (const { entity, serial } of amended)
      if (serial) await editPiece(tx, entity.id, { serial_number: serial })
    saved.push({ ...plan, id: known.id })
  }
  return saved
}

function furtherCodesOf({ id, otherCodes, amended }: Saved): NewCode[] {
  return [
    ...otherCodes.map((code) => ({ code, owner: { article_id: id }, isEan: true })),
    ...amended.flatMap((piece) =>
      piece.codes.map((code) => ({ code, owner: { entity_id: piece.entity.id } })),
    ),
  ]
}

/** Returns the new pieces. `advance` is told the share that each receipt makes up. */
async function receive(
  tx: Tx,
  saved: Saved[],
  advance: (share: number) => void,
): Promise<{ code?: string; record?: InspectionPlan }[]> {
  const drafts = saved.flatMap(({ id, pieces }) => pieces.map((piece) => ({ ...piece, article_id: id })))
  const fresh = await freshCodes(tx.db, 'Piece', drafts.filter((piece) => !piece.codes.length).length)
  const pieces = await inBatches(drafts, async (batch) => {
    const own = batch.map(({ article_id, codes, serial }) => ({
      article_id,
      code: codes[0] ?? fresh.pop() ?? '',
      serial_number: serial,
    }))
    const created = (await createPieces(tx, own, 'piece_code')).flatMap((item, index) =>
      batch[index] ? [{ ...batch[index], code: own[index]?.code, item }] : [],
    )
    const further = created.flatMap(({ codes, item }) =>
      codes.slice(1).map((code) => ({ code, owner: { entity_id: item.entity_id ?? 0 } })),
    )
    await registerCodes(tx, further, 'piece_code')
    return created
  })
  const counts = saved.flatMap(({ id, counts }) =>
    counts.map((count) => ({ ...count, item: { article_id: id, amount: count.amount } })),
  )

  const lines = [...pieces, ...counts]
  const places: LoadedPlaces = new Map()
  for (const receipt of groupBy(lines, ({ to, note }) => `${keyOf(to)} ${note ?? ''}`).values()) {
    const [first] = receipt
    if (!first) continue
    const items = receipt.map((line) => line.item)
    await appendMoves(
      tx,
      { from: null, to: keyOf(first.to), reason: 'receipt', note: first.note },
      { items },
      places,
    )
    advance(items.length / lines.length)
    await yieldToOthers()
  }
  return pieces
}
