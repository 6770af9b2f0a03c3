import type { PackingLine } from '@shared/api/carts'
import { availabilityOf, shortageOf, withoutEvent } from '@shared/availability/availability'
import { isOverdue } from '@shared/availability/demand'
import { mustGet, sum } from '@shared/iterables'
import { outOf } from '@shared/stock/moves'
import { isCrew, type Reader } from '@server/base/db/context'
import { loadNames, type Row } from '@server/base/db/records'
import { loadSupplies, readClock } from '@server/ledger/availability/load-supplies'
import { loadArticleRefs } from '@server/ledger/catalog/article-refs'

/** Every article that is booked or was packed, by name. */
export async function packingLines(reader: Reader, event: Row<'events'>): Promise<PackingLine[]> {
  const { db, actor } = reader
  const rows = await db
    .selectFrom('event_articles')
    .innerJoin('articles', 'articles.id', 'event_articles.article_id')
    .selectAll('event_articles')
    .where('event_id', '=', event.id)
    .where((eb) => eb.or([eb('booked', '>', 0), eb('packed', '>', 0)]))
    .orderBy('articles.search')
    .execute()
  const ids = rows.map((row) => row.article_id)
  const clock = await readClock(reader)
  const articles = await loadArticleRefs(db, ids, actor)
  const window = { from: event.window_start, to: event.window_end }
  const supplies = await loadSupplies(db, ids, window)
  const overdueClaims = [...supplies.values()].flatMap((supply) =>
    supply.tallies.filter((tally) => isOverdue(tally, clock.now)),
  )
  const eventRef = await loadNames(
    db,
    'events',
    isCrew(actor) ? overdueClaims.map((tally) => tally.event_id) : [],
  )

  return rows.map((row) => {
    const { article_id, booked, packed, returned, sold, missing } = row
    const supply = mustGet(supplies, article_id)
    const others = withoutEvent(supply, event.id)
    const own = supply.tallies.find((tally) => tally.event_id === event.id)
    const { available } = availabilityOf(others, window, clock)
    const shortAsDraft = Math.max(0, booked - Math.max(0, available))
    const overdue =
      packed < booked && own ? others.tallies.filter((tally) => isOverdue(tally, clock.now)) : []
    return {
      ...{ article_id, booked, packed, returned, sold, missing, available },
      article: mustGet(articles, article_id),
      out: outOf(row),
      written_off: row.written_off + missing,
      short: event.status === 'draft' ? shortAsDraft : own ? shortageOf(supply, own, clock) : 0,
      overdue: sum(overdue, outOf),
      overdue_events: overdue.flatMap((tally) => eventRef(tally.event_id) ?? []),
    }
  })
}
