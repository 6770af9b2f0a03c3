// Edits of an event's lines in memory. `changeLines` stores the outcome.
import { isCrew, type Reader } from '@server/base/db/context'
import { notFound } from '@server/base/errors'
import type { Db } from '@server/base/db/driver'
import { findRecord } from '@server/base/db/records'
import type { LineNode } from '@server/ledger/events/lines'
import { addAccessories, newLine } from './make-lines'

/** A line, and the list that it stands in. */
export interface Spot {
  line: LineNode
  siblings: LineNode[]
  parent?: LineNode
}

export function spotsOf(siblings: LineNode[], parent?: LineNode): Spot[] {
  return siblings.flatMap((line) => [{ line, siblings, parent }, ...spotsOf(line.children, line)])
}

export function findSpot(lines: LineNode[], id: number): Spot {
  const spot = spotsOf(lines).find(({ line }) => line.id === id)
  if (!spot) throw notFound()
  return spot
}

export function removeLine({ line, siblings }: Spot): void {
  siblings.splice(siblings.indexOf(line), 1)
}

function passDown(line: LineNode, amount: number): void {
  line.amount = amount
  for (const child of line.children) if (child.per_unit) passDown(child, child.per_unit * amount)
}

/** Its children follow. A child that is changed itself stops following. */
export function setAmount(spot: Spot, amount: number): void {
  if (amount === spot.line.amount) return
  if (amount === 0) return removeLine(spot)
  spot.line.per_unit = null
  passDown(spot.line, amount)
}

/** Takes that many off the last line, then off the one before. Returns how many come off which. */
export function plannedCuts(spots: Spot[], amount: number): { spot: Spot; cut: number }[] {
  let rest = amount
  return [...spots].reverse().flatMap((spot) => {
    const cut = Math.min(rest, spot.line.amount)
    rest -= cut
    return cut > 0 ? { spot, cut } : []
  })
}

/** The accessories that merely came with the old article go, and the new one's come. */
export async function swapArticle(db: Db, line: LineNode, articleId: number): Promise<void> {
  if (line.article_id === articleId) return
  line.article_id = articleId
  line.unit_cents = null
  line.children = line.children.filter((child) => child.is_extra || child.per_unit === null)
  await addAccessories(db, [line])
}

export interface Swap {
  article_id: number
  fewer: number
  replacement_id: number
  amount: number
}

async function swapAt(db: Db, spot: Spot, cut: number, replacementId: number, amount: number): Promise<void> {
  const { line, siblings } = spot
  const twin = siblings.find(
    (other) =>
      other.article_id === replacementId && other.section_id === line.section_id && other.kind === line.kind,
  )
  if (amount > 0 && twin) setAmount({ ...spot, line: twin }, twin.amount + amount)
  else if (amount > 0 && cut === line.amount) {
    await swapArticle(db, line, replacementId)
    return setAmount(spot, amount)
  } else if (amount > 0) {
    const { kind, section_id, is_extra, discount, tax_rate } = line
    const added = newLine({
      kind,
      section_id,
      is_extra,
      discount,
      tax_rate,
      amount,
      article_id: replacementId,
    })
    await addAccessories(db, [added])
    siblings.splice(siblings.indexOf(line) + 1, 0, added)
  }
  setAmount(spot, line.amount - cut)
}

/** A part is free, so a customer may fill its place only piece for piece, and from its own group. */
async function amountInPlace({ db, actor }: Reader, swap: Swap): Promise<number> {
  if (isCrew(actor)) return swap.amount
  const old = await findRecord(db, 'articles', swap.article_id)
  const next = await findRecord(db, 'articles', swap.replacement_id)
  const isAlike = old.article_group_id !== null && old.article_group_id === next.article_group_id
  return isAlike ? Math.min(swap.amount, swap.fewer) : 0
}

/** The replacement takes the article's place, so a bundle stays a bundle. Lines of its own give way before children. */
export async function applySwap(reader: Reader, lines: LineNode[], swap: Swap): Promise<void> {
  const { db } = reader
  const spots = spotsOf(lines).filter(({ line }) => line.article_id === swap.article_id)
  const ordered = [...spots.filter(({ parent }) => parent), ...spots.filter(({ parent }) => !parent)]
  const cuts = plannedCuts(ordered, swap.fewer)
  const inPlace = await amountInPlace(reader, swap)
  let rest = inPlace
  for (const [index, { spot, cut }] of cuts.entries()) {
    const amount = index === cuts.length - 1 ? rest : Math.min(rest, cut)
    rest -= amount
    await swapAt(db, spot, cut, swap.replacement_id, amount)
  }
  rest += swap.amount - inPlace
  if (rest === 0) return
  const added = newLine({ kind: 'article', article_id: swap.replacement_id, amount: rest })
  await addAccessories(db, [added])
  lines.push(added)
}
