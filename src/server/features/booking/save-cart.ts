// The cart is a merged view of an event's article and bundle lines. A write through it is applied as a difference.
import type { CartLineInput, LineChange } from '@shared/api/carts'
import { lineKey } from '@shared/events/line-key'
import { NO_SECTION } from '@shared/events/sections'
import { distinct, groupBy, sortBy, sum } from '@shared/iterables'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import type { LineNode } from '@server/ledger/events/lines'
import { changeLines } from './lines/change-lines'
import { applySwap, plannedCuts, setAmount } from './lines/edit-lines'
import { makeLines } from './lines/make-lines'
import { requireSection } from './lines/sections'

export interface CartChange {
  lines: CartLineInput[]
  allow_shortage?: boolean
  version?: number
}

const isInCart = ({ kind }: LineNode): boolean => kind === 'article' || kind === 'bundle'
export const totalOf = (lines: { amount: number }[] = []): number => sum(lines, (line) => line.amount)

/** The lines behind each line of the cart, by their key. */
export function cartOf(lines: LineNode[]): Map<string, LineNode[]> {
  return groupBy(lines.filter(isInCart), lineKey)
}

/** The fields of a line in a request that lists these keys. */
export function prefixIn(keys: string[]): (line: LineNode) => string {
  return (line) => `lines.${Math.max(0, keys.indexOf(lineKey(line)))}.`
}

/** More goes onto the last of the `same` lines, and less comes off from the last one backwards. */
function bringTo(lines: LineNode[], same: LineNode[], amount: number): void {
  const spots = same.map((line) => ({ line, siblings: lines }))
  const more = amount - totalOf(same)
  const last = spots.at(-1)
  if (more > 0 && last) setAmount(last, last.line.amount + more)
  for (const { spot, cut } of plannedCuts(spots, -more)) setAmount(spot, spot.line.amount - cut)
}

/** Within each section, the cart's lines trade places to stand as they were listed. */
function reorder(lines: LineNode[], keys: string[]): void {
  const rankOf = new Map(keys.map((key, rank) => [key, rank]))
  const sorted = sortBy(lines.filter(isInCart), (line) => [rankOf.get(lineKey(line)) ?? 0])
  const waiting = groupBy(sorted, (line) => line.section_id)
  lines.forEach((line, index) => {
    if (isInCart(line)) lines[index] = waiting.get(line.section_id)?.shift() ?? line
  })
}

async function applyCart(db: Db, lines: LineNode[], inputs: CartLineInput[]): Promise<void> {
  const [had, wanted] = [cartOf(lines), groupBy(inputs, lineKey)]
  for (const [key, same] of had) bringTo(lines, same, totalOf(wanted.get(key)))
  const added = [...wanted].flatMap(([key, [first, ...more]]) =>
    first && !had.has(key) ? { ...first, amount: totalOf([first, ...more]) } : [],
  )
  lines.push(...(await makeLines(db, added)))
  const keys = [...wanted.keys()]
  const standing = distinct([...had.keys(), ...keys]).filter((key) => wanted.has(key))
  if (standing.join() !== keys.join()) reorder(lines, keys)
}

export async function saveCart(tx: Tx, id: number, change: CartChange): Promise<void> {
  const prefixOf = prefixIn(change.lines.map(lineKey))
  await changeLines(tx, id, { ...change, prefixOf }, (lines) => applyCart(tx.db, lines, change.lines))
}

/** Needs no version, so several people can fill one cart without undoing each other. */
export async function changeCartLine(tx: Tx, id: number, change: LineChange): Promise<void> {
  const { action, allow_shortage, section_id, instead = [], ...given } = change
  const keys: string[] = []
  await changeLines(tx, id, { allow_shortage, prefixOf: prefixIn(keys) }, async (lines, sections) => {
    requireSection(sections, section_id)
    const same = (cartOf(lines).get(lineKey(given)) ?? []).filter(
      (line) => section_id === undefined || (line.section_id ?? NO_SECTION) === section_id,
    )
    const amount = action === 'remove' ? 0 : given.amount + (action === 'add' ? totalOf(same) : 0)
    if (same.length > 0) bringTo(lines, same, amount)
    else if (amount > 0) lines.push(...(await makeLines(tx.db, [given], section_id || null)))
    for (const swap of instead) await applySwap(tx, lines, swap)
    keys.push(...cartOf(lines).keys())
  })
}
