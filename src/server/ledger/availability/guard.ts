import { availabilityOf, deepensShortage, withoutEvent } from '@shared/availability/availability'
import { distinct, mustGet } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import { isCrew, type Tx } from '@server/base/db/context'
import { findRecord } from '@server/base/db/records'
import { ApiError, type Message } from '@server/base/errors'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'
import { recordHistory } from '@server/ledger/events/history'
import { loadSupplies, readClock } from './load-supplies'

export interface Guard {
  eventId: number
  /** Articles that the change may add to the event. */
  addedArticleIds?: number[]
  allowShortage?: boolean
  /** The input fields at which an article's shortage is shown. */
  fieldsOf?(articleId: number): string[]
}

async function bookedArticleIds(tx: Tx, eventId: number): Promise<number[]> {
  const rows = await tx.db
    .selectFrom('event_articles')
    .select('article_id')
    .where('event_id', '=', eventId)
    .execute()
  return rows.map((row) => row.article_id)
}

/**
 * Makes a change to an event, and refuses it if it creates or deepens a shortage at any instant. It runs inside
 * the write, so two people racing for the last piece cannot both win. An override goes into the event's history.
 */
export async function guardAvailability(tx: Tx, guard: Guard, change: () => Promise<void>): Promise<void> {
  const ids = distinct([...(await bookedArticleIds(tx, guard.eventId)), ...(guard.addedArticleIds ?? [])])
  const clock = await readClock(tx)
  const before = await loadSupplies(tx.db, ids)
  await change()
  const after = await loadSupplies(tx.db, ids)
  const short = ids.filter((id) => deepensShortage(mustGet(before, id), mustGet(after, id), clock))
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
  const fields: Record<string, Message[]> = {}
  for (const { article_id, ...params } of shortages) {
    for (const field of guard.fieldsOf?.(article_id) ?? ['lines'])
      (fields[field] ??= []).push({ key: 'events:shortage', params })
  }
  const names = shortages
    .slice(0, 5)
    .map(({ name, available, booked }) => `${Math.max(1, booked - available)} × ${name}`)
  const params = { names: names.join(', ') + (shortages.length > 5 ? ' …' : '') }
  throw new ApiError(422, { key: 'events:not_available', params }, fields, { shortages })
}
