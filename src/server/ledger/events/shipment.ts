import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { findRecord } from '@server/base/db/records'
import { readEventHead, type EventHead } from './event-head'
import { readLoad, type Load } from './load'

interface Shipment {
  event: EventHead
  load: Load
}

async function readShipment(db: Db, eventId: number): Promise<Shipment> {
  return { event: await readEventHead(db, eventId), load: await readLoad(db, eventId) }
}

/** Keeps what is on the event now. An event that is stepped back and leaves again gets a new note. */
export async function freezeShipment({ db }: Tx, eventId: number): Promise<void> {
  const shipment = JSON.stringify(await readShipment(db, eventId))
  await db.deleteFrom('delivery_notes').where('event_id', '=', eventId).execute()
  await db.insertInto('delivery_notes').values({ event_id: eventId, shipment }).execute()
}

/** The shipment as it left; before that, as it stands. */
export async function shipmentOf(db: Db, eventId: number): Promise<Shipment & { departedAt: number | null }> {
  const { departed_at: departedAt } = await findRecord(db, 'events', eventId)
  const frozen = await db
    .selectFrom('delivery_notes')
    .select('shipment')
    .where('event_id', '=', eventId)
    .executeTakeFirst()
  const shipment: Shipment =
    departedAt && frozen ? JSON.parse(frozen.shipment) : await readShipment(db, eventId)
  return { ...shipment, departedAt }
}
