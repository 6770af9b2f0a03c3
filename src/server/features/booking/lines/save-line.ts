import type { LineBatch, LineUpdate, NewLine } from '@shared/api/lines'
import { isCrew, type Tx } from '@server/base/db/context'
import { forbidden, refuse } from '@server/base/errors'
import { loadAccessories } from '@server/ledger/catalog/accessories'
import type { LineNode } from '@server/ledger/events/lines'
import { changeLines } from './change-lines'
import { applySwap, findSpot, removeLine, setAmount, spotsOf, swapArticle, type Spot } from './edit-lines'
import { addAccessories, makeLines, newLine } from './make-lines'
import { setPrices } from './price-lines'
import { insertSection, requireSection } from './sections'

/** A customer orders articles and bundles. What is in a bundle, and what the firm does for them, is the crew's. */
function requireMayTouch({ actor }: Tx, { kind, is_extra }: LineNode): void {
  if (!isCrew(actor) && kind !== 'article' && kind !== 'bundle' && !is_extra)
    throw forbidden('lines:crew_only')
}

async function addChild(tx: Tx, lines: LineNode[], input: NewLine): Promise<LineNode> {
  const { article_id, amount, note = '' } = input
  const parent = spotsOf(lines).find(({ line }) => line.id === input.parent_id)?.line
  if (!parent || !article_id || !['article', 'bundle', 'part'].includes(parent.kind))
    throw refuse('lines:no_parent', {}, 'parent_id')
  const accessory = (await loadAccessories(tx.db, [parent.article_id]))(parent.article_id).find(
    (it) => it.article_id === article_id && it.amount * parent.amount === amount,
  )
  const child =
    parent.kind === 'bundle'
      ? newLine({ kind: 'part', article_id, amount, note })
      : newLine({
          ...{ kind: 'accessory', article_id, amount, note },
          per_unit: accessory?.amount ?? null,
          // Only the crew can give back a required accessory, which costs nothing.
          is_extra: accessory && !accessory.is_optional && isCrew(tx.actor) ? 0 : 1,
        })
  await addAccessories(tx.db, [child])
  parent.children.push(child)
  return child
}

/** Returns the line's id. */
export async function addLine(tx: Tx, eventId: number, input: NewLine): Promise<number> {
  const added = await changeLines(tx, eventId, input, async (lines, sections) => {
    requireSection(sections, input.section_id)
    if (!input.parent_id) lines.push(...(await makeLines(tx.db, [input], input.section_id)))
    const line = input.parent_id ? await addChild(tx, lines, input) : (lines.at(-1) as LineNode)
    requireMayTouch(tx, line)
    setPrices(tx, line, input)
    return line
  })
  return added.id ?? 0
}

export async function addLines(tx: Tx, eventId: number, batch: LineBatch): Promise<void> {
  await changeLines(tx, eventId, batch, async (lines, sections) => {
    requireSection(sections, batch.section_id)
    for (const { name, lines: inputs } of batch.groups) {
      const known = sections.find((section) => section.name.toLowerCase() === name?.toLowerCase())
      const section = name ? (known ?? (await insertSection(tx, eventId, sections, name))) : undefined
      const made = await makeLines(tx.db, inputs, section?.id ?? batch.section_id)
      made.forEach((line, index) => setPrices(tx, line, inputs[index] ?? {}))
      lines.push(...made)
    }
  })
}

function move(spot: Spot, { section_id, before_id }: LineUpdate): void {
  const { line, siblings, parent } = spot
  const next = siblings.find(({ id }) => id === before_id)
  if (before_id && !next) throw refuse('lines:no_neighbour', {}, 'before_id')
  const staysPut = !next && (parent || section_id === undefined)
  if (next === line || staysPut) return
  removeLine(spot)
  line.section_id = next ? next.section_id : (section_id ?? null)
  siblings.splice(next ? siblings.indexOf(next) : siblings.length, 0, line)
}

export async function updateLine(tx: Tx, eventId: number, id: number, update: LineUpdate): Promise<void> {
  await changeLines(tx, eventId, update, async (lines, sections) => {
    const spot = findSpot(lines, id)
    const { line } = spot
    requireMayTouch(tx, line)
    requireSection(sections, update.section_id)
    if (update.article_id && !line.article_id) throw refuse('lines:no_article', {}, 'article_id')
    if (update.article_id) await swapArticle(tx.db, line, update.article_id)
    if (update.amount) setAmount(spot, update.amount)
    if (update.name && (line.kind === 'service' || line.kind === 'text')) line.name = update.name
    line.note = update.note ?? line.note
    setPrices(tx, line, update)
    move(spot, update)
    for (const swap of update.instead ?? []) await applySwap(tx, lines, swap)
  })
}

export async function deleteLine(tx: Tx, eventId: number, id: number): Promise<void> {
  await changeLines(tx, eventId, {}, (lines) => {
    const spot = findSpot(lines, id)
    requireMayTouch(tx, spot.line)
    removeLine(spot)
  })
}
