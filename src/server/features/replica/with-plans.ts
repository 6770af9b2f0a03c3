import type { EventState } from '@shared/api/replica'
import { distinct, groupBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Db } from '@server/base/db/driver'
import { readSectionNeeds } from '@server/ledger/events/lines'

/** Adds what a desk shows of the planner's work. No verdict depends on it, so a scan does not load it. */
export function withPlans(db: Db, states: EventState[]): Promise<EventState[]> {
  return inBatches(states, async (events) => {
    const ids = events.map(({ id }) => id)
    const byEvent = (row: { event_id: number }): number => row.event_id
    const sections = await db
      .selectFrom('event_sections')
      .select('event_id')
      .where('event_id', 'in', ids)
      .execute()
    const cases = groupBy(
      await db.selectFrom('section_cases').selectAll().where('event_id', 'in', ids).execute(),
      byEvent,
    )
    const changed = await db
      .selectFrom('event_articles')
      .select(['event_id', 'article_id', 'booked_as_seen'])
      .where('event_id', 'in', ids)
      .whereRef('booked_as_seen', '!=', 'booked')
      .execute()
    const changedOf = groupBy(changed, byEvent)
    const needs = new Map<number, EventState['sections']>()
    for (const id of distinct(sections.map(byEvent))) needs.set(id, await readSectionNeeds(db, id))
    return events.map((event) => ({
      ...event,
      sections: needs.get(event.id),
      section_cases: cases.get(event.id)?.map(({ event_id, ...given }) => given),
      seen: changedOf
        .get(event.id)
        ?.map((row) => ({ article_id: row.article_id, booked: row.booked_as_seen ?? 0 })),
    }))
  })
}
