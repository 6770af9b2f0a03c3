import type { Tx } from '../context'
import type { Db } from '../db/driver'
import { findRecord } from '../db/records'
import { eventFacts, type EventHead, readEventHead } from './event-head'
import { caseRows, lineRows, loadTable } from './load-table'
import type { Paper, PaperRow } from './paper'
import { type Load, readLoad } from './shipment'
import type { Wording } from './wording'

interface Shipment {
  event: EventHead
  load: Load
}

async function readShipment(db: Db, eventId: number): Promise<Shipment> {
  return { event: await readEventHead(db, eventId), load: await readLoad(db, eventId) }
}

/** Keeps what is on the event now. An event that is stepped back and leaves again gets a new note. */
export async function freezeDeliveryNote({ db }: Tx, eventId: number): Promise<void> {
  const shipment = JSON.stringify(await readShipment(db, eventId))
  await db.deleteFrom('delivery_notes').where('event_id', '=', eventId).execute()
  await db.insertInto('delivery_notes').values({ event_id: eventId, shipment }).execute()
}

/** The shipment as it left; before that, as it stands. */
async function shipmentOf(db: Db, eventId: number): Promise<Shipment & { departedAt: number | null }> {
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

export async function deliveryNote(db: Db, eventId: number, wording: Wording): Promise<Paper[]> {
  const { t, time } = wording
  const { event, load, departedAt } = await shipmentOf(db, eventId)
  const looseHeading: PaperRow[] =
    load.cases.length && load.lines.length ? [{ kind: 'group', cells: [t('loose')] }] : []
  const rows = [
    ...load.cases.flatMap((box, index) =>
      caseRows(box, t('nth_of', { nth: index + 1, all: load.cases.length }), wording),
    ),
    ...looseHeading,
    ...lineRows(load.lines, wording),
  ]
  return [
    {
      title: t(departedAt ? 'delivery_note' : 'delivery_note_draft'),
      subtitle: event.name,
      code: event.code,
      facts: [...eventFacts(event, wording), [t('departed'), departedAt ? time(departedAt) : '']],
      tables: [loadTable(load, rows, t('nothing_packed'), wording)],
      signatures: [t('sign_handed_over'), t('sign_received')],
    },
  ]
}
