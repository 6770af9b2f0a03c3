import type { Event } from '@shared/api/events'
import type { Page } from '@shared/api/fields'
import type { Transfer, TransferQuery } from '@shared/api/transfers'
import { shortagesIn } from '@shared/availability/availability'
import { EVENT_STATUSES } from '@shared/events/status'
import { distinct, sortBy } from '@shared/iterables'
import { outOf } from '@shared/stock/moves'
import type { Reader } from '@server/base/db/context'
import { loadNames, type Row } from '@server/base/db/records'
import { notFound } from '@server/base/errors'
import { getEvent, listEvents } from '@server/features/booking/present-events'
import { loadLocalSupplies } from '@server/ledger/availability/load-local-supplies'
import { readClock } from '@server/ledger/availability/load-supplies'
import { findEvent } from '@server/ledger/events/find-event'

const NAMED_EVENTS = 10

export async function findTransfer(reader: Reader, id: number): Promise<Row<'events'>> {
  const event = await findEvent(reader, id)
  if (!event.to_warehouse_id) throw notFound()
  return event
}

/** An overdue transfer is not counted on, so whoever did count on it is short now. The soonest comes first. */
async function waitingFor(reader: Reader, transfer: Event): Promise<Transfer['waiting_events']> {
  if (!transfer.is_overdue || transfer.status === 'cancelled') return []
  const lines = await reader.db
    .selectFrom('event_articles')
    .selectAll()
    .where('event_id', '=', transfer.id)
    .execute()
  const ids = lines
    .filter((line) => outOf(line) > 0 || (!transfer.departed_at && line.booked > 0))
    .map((line) => line.article_id)
  const [supplies, clock] = [await loadLocalSupplies(reader, ids), await readClock(reader)]
  const short = ids.flatMap((id) => {
    const supply = supplies.of(id, transfer.to_warehouse_id)
    const shortOf = shortagesIn(supply, clock)
    return supply.tallies.filter((tally) => shortOf(tally) > 0)
  })
  const soonest = distinct(sortBy(short, (tally) => [tally.window_start]).map((tally) => tally.event_id))
  const event = await loadNames(reader.db, 'events', soonest.slice(0, NAMED_EVENTS))
  return soonest.flatMap((id) => event(id) ?? [])
}

export async function presentTransfers(reader: Reader, events: Event[]): Promise<Transfer[]> {
  const transfers: Transfer[] = []
  for (const event of events)
    transfers.push({
      ...event,
      from_warehouse_id: event.warehouse_id,
      waiting_events: await waitingFor(reader, event),
    })
  return transfers
}

export async function getTransfer(reader: Reader, id: number): Promise<Transfer> {
  await findTransfer(reader, id)
  return (await presentTransfers(reader, [await getEvent(reader, id)]))[0] as Transfer
}

export async function listTransfers(
  reader: Reader,
  { open, ...query }: TransferQuery,
): Promise<Page<Transfer>> {
  const status =
    open === undefined
      ? undefined
      : EVENT_STATUSES.filter((each) => (each !== 'closed' && each !== 'cancelled') === open)
  const { data, meta } = await listEvents(reader, { ...query, status, kind: ['transfer'] })
  return { data: await presentTransfers(reader, data), meta }
}
