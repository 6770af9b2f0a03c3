import type { ArticleAvailability, AvailabilityQuery } from '@shared/api/availability'
import type { Page } from '@shared/api/fields'
import { availabilityOf, withoutEvent } from '@shared/availability/availability'
import { isOverdue } from '@shared/availability/demand'
import { mustGet, sum } from '@shared/iterables'
import { outOf } from '@shared/stock/moves'
import { isCrew, type Reader } from '@server/base/db/context'
import { BY_NAME, isArchived, listPage } from '@server/base/db/lists'
import { loadNames, requireRecords } from '@server/base/db/records'
import { refuse } from '@server/base/errors'
import { loadSuppliesAt } from '@server/ledger/availability/load-local-supplies'
import { readClock } from '@server/ledger/availability/load-supplies'
import { isArticleVisible } from '@server/ledger/catalog/visibility'
import { findEvent } from '@server/ledger/events/find-event'

async function presentAvailability(
  reader: Reader,
  ids: number[],
  query: AvailabilityQuery,
): Promise<ArticleAvailability[]> {
  const clock = await readClock(reader)
  const supplies = await loadSuppliesAt(
    reader,
    ids,
    query,
    isCrew(reader.actor) ? query.warehouse_id : undefined,
  )
  const found = ids.map((article_id) => {
    const supply = withoutEvent(mustGet(supplies, article_id), query.event_id)
    const { available, peak } = availabilityOf(supply, query, clock)
    return { article_id, supply, available, peak }
  })
  if (!isCrew(reader.actor)) return found.map(({ article_id, available }) => ({ article_id, available }))

  const event = await loadNames(
    reader.db,
    'events',
    found.flatMap(({ peak }) => peak.map((span) => span.tally.event_id)),
  )
  return found.map(({ article_id, available, supply, peak }) => ({
    article_id,
    available,
    usable: supply.usable,
    credits: available - supply.usable + sum(peak, (span) => span.amount),
    overdue: sum(supply.tallies, (tally) => (isOverdue(tally, clock.now) ? outOf(tally) : 0)),
    events: peak.map(({ tally, amount }) => ({
      id: tally.event_id,
      name: event(tally.event_id)?.name ?? '',
      amount,
    })),
  }))
}

export async function listAvailability(
  reader: Reader,
  query: AvailabilityQuery,
): Promise<Page<ArticleAvailability>> {
  if (query.to <= query.from) throw refuse('events:period_order', {}, 'to')
  if (query.event_id) await findEvent(reader, query.event_id)
  if (isCrew(reader.actor))
    await requireRecords(reader.db, 'warehouses', [query.warehouse_id], 'warehouse_id', { archivedToo: true })
  const visible = reader.db.selectFrom('articles').select('id').where(isArticleVisible(reader.actor))
  const rows = query.article_id
    ? visible.where('id', 'in', query.article_id)
    : visible.where(isArchived('articles', false))
  return listPage(rows, query, BY_NAME, (page) =>
    presentAvailability(
      reader,
      page.map((row) => row.id),
      query,
    ),
  )
}
