import { availabilityOf, deepensShortage, withoutEvent } from '@shared/availability/availability'
import { demandSpans, type Clock, type Supply } from '@shared/availability/demand'
import { mustGet } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import { isCrew, type Tx } from '@server/base/db/context'
import { findRecord } from '@server/base/db/records'
import { ApiError, type Message } from '@server/base/errors'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { recordHistory } from '@server/ledger/events/history'
import { loadOwnDemand, loadSupplies, readClock } from './load-supplies'

export interface Guard {
  eventId: number
  allowShortage?: boolean
  /** The input fields at which an article's shortage is shown. */
  fieldsOf?(articleId: number): string[]
}

const NO_DEMAND: Supply = { usable: 0, sellable: false, tallies: [] }

/** The articles that the change has made short, with their supplies. Only the event's own demand has changed. */
async function findShort(
  tx: Tx,
  eventId: number,
  before: Map<number, Supply>,
  clock: Clock,
): Promise<Map<number, Supply>> {
  const ownBefore = (id: number): Supply => before.get(id) ?? NO_DEMAND
  const grown = [...(await loadOwnDemand(tx.db, eventId))].filter(([id, own]) =>
    deepensShortage(ownBefore(id), own, clock),
  )
  if (grown.length === 0) return new Map()
  const spans = grown.flatMap(([, own]) => demandSpans(own, clock))
  const period = {
    from: Math.min(...spans.flatMap(({ from, tally }) => [from, tally.window_start])),
    // A sellable article's demand has no end, but its supply is loaded whole anyway.
    to: Math.max(...spans.flatMap(({ to, tally }) => [to < Infinity ? to : 0, tally.window_end])),
  }
  const supplies = await loadSupplies(
    tx.db,
    grown.map(([id]) => id),
    period,
  )
  return new Map(
    [...supplies].filter(([id, after]) => {
      const tallies = [...withoutEvent(after, eventId).tallies, ...ownBefore(id).tallies]
      return deepensShortage({ ...after, tallies }, after, clock)
    }),
  )
}

/**
 * Makes a change to an event, and refuses it if it creates or deepens a shortage at any instant. It runs inside
 * the write, so two people racing for the last piece cannot both win. An override goes into the event's history.
 */
export async function guardAvailability(tx: Tx, guard: Guard, change: () => Promise<void>): Promise<void> {
  const clock = await readClock(tx)
  const before = await loadOwnDemand(tx.db, guard.eventId)
  await change()
  const after = await findShort(tx, guard.eventId, before, clock)
  const short = [...after.keys()]
  if (short.length === 0) return
  if (guard.allowShortage && isCrew(tx.actor)) {
    // Only a change that causes a shortage costs an event its place in the order of reserving.
    await inBatches(short, async (batch) => {
      const lines = tx.db.updateTable('event_articles').where('event_id', '=', guard.eventId)
      await lines.set({ reserved_revision: tx.revision }).where('article_id', 'in', batch).execute()
    })
    return recordHistory(tx, guard.eventId, 'shortage_accepted', { count: short.length })
  }

  const event = await findRecord(tx.db, 'events', guard.eventId)
  const articles = await loadArticleRefs(tx.db, short)
  const shortages = short.map((article_id) => {
    const supply = mustGet(after, article_id)
    const window = { from: event.window_start, to: event.window_end }
    const { available } = availabilityOf(withoutEvent(supply, event.id), window, clock)
    const booked = supply.tallies.find((tally) => tally.event_id === event.id)?.booked ?? 0
    return { article_id, name: mustGet(articles, article_id).name, booked, available: Math.max(0, available) }
  })
  throw notAvailable(shortages, guard.fieldsOf)
}

/** The refusal of a change for what it would leave short. */
export function notAvailable(
  shortages: { article_id: number; name: string; booked: number; available: number }[],
  fieldsOf?: Guard['fieldsOf'],
): ApiError {
  const fields: Record<string, Message[]> = {}
  for (const { article_id, ...params } of shortages) {
    for (const field of fieldsOf?.(article_id) ?? ['lines'])
      (fields[field] ??= []).push({ key: 'events:shortage', params })
  }
  const names = shortages
    .slice(0, 5)
    .map(({ name, available, booked }) => `${Math.max(1, booked - available)} × ${name}`)
  const params = { names: names.join(', ') + (shortages.length > 5 ? ' …' : '') }
  return new ApiError(422, { key: 'events:not_available', params }, fields, { shortages })
}
