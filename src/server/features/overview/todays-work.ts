import { DateTime } from 'luxon'
import type { EventQuery } from '@shared/api/events'
import type { Work } from '@shared/api/overview'
import { WEEK_MS } from '@shared/durations'
import type { EventStatus } from '@shared/events/status'
import type { Reader } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { readTimeZone } from '@server/base/settings/read-settings'
import { listEvents, presentEvents } from '@server/features/booking/present-events'

export async function listWork(
  reader: Reader,
  shown: number,
  warehouse_id?: number,
): Promise<Omit<Work, 'shortages'>> {
  const { db, now } = reader
  const tomorrow = DateTime.fromMillis(now, { zone: await readTimeZone(db) })
    .plus({ days: 1 })
    .startOf('day')
    .toMillis()

  async function listed(query: Partial<EventQuery>): Promise<Work['overdue']> {
    const { data, meta } = await listEvents(reader, {
      page: 1,
      per_page: shown,
      sort: 'shipment_to_start_at',
      warehouse_id,
      ...query,
    })
    return { total: meta.total, first: data }
  }
  function dueBack(statuses: EventStatus[]): Promise<Row<'events'>[]> {
    const events = db.selectFrom('events').selectAll().where('status', 'in', statuses)
    return events
      .where('to_warehouse_id', 'is', null)
      .$if(warehouse_id !== undefined, (rows) => rows.where('warehouse_id', '=', warehouse_id ?? 0))
      .where('window_end', '>', now)
      .where('window_end', '<=', tomorrow)
      .orderBy('window_end')
      .execute()
  }

  // Crews forget to mark departure, so an event that is still packing may be out too.
  const returning = await dueBack(['packing', 'shipping', 'returning'])
  return {
    requested: await listed({ status: ['requested'] }),
    leaving: await listed({ status: ['confirmed', 'packing'], from: now, to: tomorrow }),
    to_pack: await listed({
      status: ['confirmed', 'packing'],
      leaves_from: tomorrow,
      to: tomorrow + WEEK_MS,
    }),
    to_unpack: await listed({ status: ['cancelled'], has_gear: true, overdue: false }),
    returning: { total: returning.length, first: await presentEvents(reader, returning.slice(0, shown)) },
    overdue: await listed({ overdue: true, sort: 'shipment_from_end_at' }),
  }
}
