import { placeKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { findRecord } from '@server/base/db/records'

/** What every paper says about its event. */
export interface EventHead {
  id: number
  name: string
  code: string
  customer: string
  address: string
  /** Who to ask for on site. Notes frozen by 0.1.0 have none. */
  contact?: string
  notes: string
  start: number
  end: number
  out: number
  back: number
}

export async function readEventHead(db: Db, id: number): Promise<EventHead> {
  const event = await findRecord(db, 'events', id)
  const customer = event.customer_id ? await findRecord(db, 'customers', event.customer_id) : null
  const { code } = await db
    .selectFrom('places')
    .select('code')
    .where('key', '=', placeKey('Event', id))
    .executeTakeFirstOrThrow()
  return {
    id,
    name: event.name,
    code,
    customer: [customer?.name, customer?.address].filter(Boolean).join('\n'),
    address: event.address,
    contact: [event.contact_name, event.contact_phone].filter(Boolean).join(', '),
    notes: event.notes,
    start: event.start_at,
    end: event.end_at,
    out: event.window_start,
    back: event.window_end,
  }
}
