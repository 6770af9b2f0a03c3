import { lineKey } from '@shared/events/line-key'
import { hasDeparted, hasEnded } from '@shared/events/status'
import { distinct, mustGet } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { isCrew, type Tx } from '@server/base/db/context'
import { updateRecord, type Row } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { guardAvailability } from '@server/ledger/availability/guard'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { findEvent, requireEditable } from '@server/ledger/events/find-event'
import { recordHistory } from '@server/ledger/events/history'
import {
  bookedAmounts,
  flatten,
  readLineRows,
  readSections,
  treeOf,
  type LineNode,
} from '@server/ledger/events/lines'
import { isBillingFor } from '@server/ledger/money/rules'
import { chosenIn, findUnbookable, holdsAny, notBookable } from './bookable'
import { requireMayBook } from './may-book'
import { priceChanged } from './price-lines'
import { storeBooked, storeLines, type Difference } from './store-lines'

export interface LinesChange {
  allow_shortage?: boolean
  version?: number
  /** What leads to a line's fields in the request, such as `lines.3.`. Without it, they are the request's own. */
  prefixOf?(line: LineNode): string
}

function amountsBy<Key>(lines: LineNode[], keyOf: (line: LineNode) => Key): Map<Key, number> {
  const amounts = new Map<Key, number>()
  for (const line of lines) amounts.set(keyOf(line), (amounts.get(keyOf(line)) ?? 0) + line.amount)
  return amounts
}

function differencesOf<Key>(
  from: Map<Key, number>,
  to: Map<Key, number>,
): { key: Key; from: number; to: number }[] {
  return distinct([...to.keys(), ...from.keys()])
    .map((key) => ({ key, from: from.get(key) ?? 0, to: to.get(key) ?? 0 }))
    .filter((difference) => difference.from !== difference.to)
}

/** What can no longer be booked may stay, but must not grow. */
async function requireBookable(
  tx: Tx,
  before: LineNode[],
  after: LineNode[],
  change: LinesChange,
): Promise<void> {
  const [had, has] = [amountsBy(chosenIn(before), lineKey), amountsBy(chosenIn(after), lineKey)]
  const grown = chosenIn(after).filter((line) => mustGet(has, lineKey(line)) > (had.get(lineKey(line)) ?? 0))
  const keys = await findUnbookable(tx, grown)
  const wrong = after.findLast((line) => holdsAny(line, keys))
  if (wrong) throw notBookable(wrong, change.prefixOf?.(wrong) ?? '')
}

async function recordDifferences(
  tx: Tx,
  eventId: number,
  [before, after]: [LineNode[], LineNode[]],
  differences: Difference[],
): Promise<void> {
  const articles = await loadArticleRefs(
    tx.db,
    differences.map((difference) => difference.article_id),
  )
  const servicesOf = (lines: LineNode[]): Map<string, number> =>
    amountsBy(
      lines.filter(({ kind }) => kind === 'service'),
      ({ name }) => name,
    )
  const changes = [
    ...differences.map((it) => ({ ...it, name: mustGet(articles, it.article_id).name })),
    ...differencesOf(servicesOf(before), servicesOf(after)).map(({ key, ...it }) => ({ ...it, name: key })),
  ]
  if (changes.length > 0) await recordHistory(tx, eventId, 'cart', { changes })
}

/** The event, if the caller may change what it has ordered. */
export async function findEditableEvent(tx: Tx, id: number, version?: number): Promise<Row<'events'>> {
  const event = await findEvent(tx, id, version)
  requireEditable(tx, event)
  await requireMayBook(tx)
  return event
}

export async function touchEvent(tx: Tx, id: number): Promise<void> {
  await updateRecord(tx, 'events', id, {})
  tx.touch('events', id)
}

/**
 * Every change of an event's lines goes through here. `edit` changes them in memory; what it has changed is then checked,
 * stored and summed up into `booked`.
 */
export async function changeLines<Result>(
  tx: Tx,
  id: number,
  change: LinesChange,
  edit: (lines: LineNode[], sections: Row<'event_sections'>[]) => Result | Promise<Result>,
): Promise<Result> {
  const found = await findEvent(tx, id, change.version)
  // Prices and services are often known only after the job.
  const isOnlyBilled = hasEnded(found.status) && !found.archived_at && (await isBillingFor(tx))
  const event = isOnlyBilled ? found : await findEditableEvent(tx, id)
  const [rows, sections] = [await readLineRows(tx.db, id), await readSections(tx.db, id)]
  const [before, lines] = [treeOf(rows, sections), treeOf(rows, sections)]
  const result = await edit(lines, sections)
  // A transfer takes what is named, since the accessories may well lie at its destination already.
  for (const line of event.to_warehouse_id ? flatten(lines) : [])
    if (!line.id) line.children = line.children.filter(({ kind }) => kind !== 'accessory')

  if (lines.length > LIMITS.cartLines) throw refuse('events:too_many_lines', { max: LIMITS.cartLines })
  if (flatten(lines).length > LIMITS.linesWithChildren)
    throw refuse('events:too_many_lines', { max: LIMITS.linesWithChildren })
  const [had, has] = [bookedAmounts(before), bookedAmounts(lines)]
  if (event.status === 'requested' && !isCrew(tx.actor) && had.size > 0 && has.size === 0)
    throw refuse('events:request_emptied')
  await requireBookable(tx, before, lines, change)

  const differences = differencesOf(had, has).map(({ key, ...it }) => ({ article_id: key, ...it }))
  const fieldsOf = (articleId: number): string[] =>
    distinct(
      lines.flatMap((line) =>
        bookedAmounts([line]).has(articleId) ? `${change.prefixOf?.(line) ?? ''}amount` : [],
      ),
    )
  const excessive = differences.find(({ to }) => to > LIMITS.amount)
  if (excessive) throw refuse('fields:at_most', { max: LIMITS.amount }, fieldsOf(excessive.article_id)[0])

  if (isOnlyBilled && differences.length > 0) throw refuse('events:has_ended')
  await priceChanged(tx.db, event, before, lines)

  if (!(await storeLines(tx, id, rows, lines))) return result
  await touchEvent(tx, id)
  // A draft changes with every click, and nobody relies on it yet.
  if (event.status !== 'draft') await recordDifferences(tx, id, [before, lines], differences)
  if (differences.length === 0) return result
  const isLate = event.status === 'packing' || hasDeparted(event.status)
  const guard = { eventId: id, allowShortage: change.allow_shortage, fieldsOf }
  await guardAvailability(tx, guard, () => storeBooked(tx, id, differences, isLate))
  return result
}
