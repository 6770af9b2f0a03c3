import { sql } from 'kysely'
import type { Tx } from '@server/base/db/context'
import { freezeShipment } from './shipment'

/** Runs as an event leaves, also when a return implies that it has, and before that return is booked. */
export async function recordDeparture(tx: Tx, eventId: number): Promise<void> {
  const noted_pieces = sql<number>`(select coalesce(sum(packed), 0) from event_articles where event_id = ${eventId})`
  await tx.db
    .updateTable('events')
    .set({ departed_at: tx.now, noted_pieces })
    .where('id', '=', eventId)
    .execute()
  await freezeShipment(tx, eventId)
}

/** Runs when the crew steps back to before departure. */
export async function withdrawDeparture(tx: Tx, eventId: number): Promise<void> {
  await tx.db
    .updateTable('events')
    .set({ departed_at: null, noted_pieces: null })
    .where('id', '=', eventId)
    .execute()
}
