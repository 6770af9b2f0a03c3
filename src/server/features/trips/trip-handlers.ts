import type { handoverRoutes, SiteCount } from '@shared/api/handovers'
import type { paperRoutes } from '@shared/api/papers'
import type { tripRoutes } from '@shared/api/trips'
import { countCargo } from '@shared/trips/loading'
import type { Tx } from '@server/base/db/context'
import { listByName } from '@server/base/db/lists'
import { iso } from '@server/base/db/tables/columns'
import { notFound } from '@server/base/errors'
import type { Handlers } from '@server/base/http/call'
import { download } from '@server/base/http/download'
import { saveAndGet } from '@server/base/http/save-and-get'
import { signedFileOf, signedTitleOf } from '@server/features/documents/document-files'
import { findDocument } from '@server/features/documents/present-documents'
import { findEvent } from '@server/ledger/events/find-event'
import { recordHistory } from '@server/ledger/events/history'
import { readStillHere } from '@server/ledger/events/loadings'
import { printDeliveryNotes, printTripNote } from './delivery-papers'
import { departTrip, nextTrip, tripByCode } from './depart-trip'
import { findTrip, getTrip, listTrips } from './present-trips'
import { createTrip, deleteTrip, updateTrip } from './save-trip'
import { signHandover } from './sign-handover'
import { createVehicle, getVehicle, presentVehicles, updateVehicle } from './vehicles'

async function recordSiteCount(
  tx: Tx,
  eventId: number,
  { trip_code, counted_at, ...count }: SiteCount,
): Promise<void> {
  await findEvent(tx, eventId)
  const trip = trip_code ? (await tripByCode(tx, eventId, trip_code)).name : ''
  await recordHistory(tx, eventId, 'site_count', {
    ...count,
    trip,
    counted_at: iso(Math.min(counted_at ?? tx.now, tx.now)),
  })
}

export const tripHandlers: Handlers<
  typeof tripRoutes & typeof handoverRoutes & Pick<typeof paperRoutes, 'GET events/{id}/papers/delivery-note'>
> = {
  'GET vehicles': ({ db, query }) => listByName(db, 'vehicles', query, presentVehicles),
  'POST vehicles': (call) => saveAndGet(call, getVehicle, (tx) => createVehicle(tx, call.body)),
  'GET vehicles/{id}': ({ db, params }) => getVehicle(db, params.id),
  'PUT vehicles/{id}': (call) =>
    saveAndGet(call, getVehicle, (tx) => updateVehicle(tx, call.params.id, call.body)),
  'DELETE vehicles/{id}': (call) =>
    saveAndGet(call, getVehicle, (tx) => updateVehicle(tx, call.params.id, { archived: true })),

  'GET trips': ({ db, query }) => listTrips(db, query),
  'GET events/{id}/trips': async (call) =>
    listTrips(call.db, { ...call.query, event_id: (await findEvent(call, call.params.id)).id }),
  'POST events/{id}/trips': (call) =>
    saveAndGet(call, getTrip, (tx) => createTrip(tx, call.params.id, call.body)),
  'GET trips/{id}': ({ db, params }) => getTrip(db, params.id),
  'PUT trips/{id}': (call) => saveAndGet(call, getTrip, (tx) => updateTrip(tx, call.params.id, call.body)),
  'DELETE trips/{id}': ({ write, params }) => write((tx) => deleteTrip(tx, params.id).then(() => ({}))),

  'POST trips/{id}/depart': (call) =>
    saveAndGet(call, getTrip, async (tx) => departTrip(tx, await findTrip(tx.db, call.params.id))),
  'POST events/{id}/departures': (call) =>
    saveAndGet(call, getTrip, async (tx) => {
      const [{ id }, { trip_code, departed_at }] = [call.params, call.body]
      return departTrip(tx, await (trip_code ? tripByCode(tx, id, trip_code) : nextTrip(tx, id)), departed_at)
    }),
  'GET overview/waiting': async ({ db }) => {
    const events = await db
      .selectFrom('loadings')
      .innerJoin('events', 'id', 'event_id')
      .select(['id', 'name'])
      .where('waiting', '<>', '{}')
      .orderBy('start_at')
      .execute()
    const data = []
    for (const event of events) {
      const { cases, pieces } = countCargo((await readStillHere(db, event.id)).here)
      if (cases + pieces > 0) data.push({ event, cases, pieces })
    }
    return { data }
  },

  'GET events/{id}/papers/delivery-note': printDeliveryNotes,
  'GET trips/{id}/papers/delivery-note': printTripNote,

  'POST events/{id}/signatures': ({ write, params, body }) =>
    write((tx) => signHandover(tx, params.id, body)),
  'GET signatures/{id}/pdf': async (call) => {
    const signature = await call.db
      .selectFrom('signatures')
      .selectAll()
      .where('id', '=', call.params.id)
      .executeTakeFirst()
    if (!signature) throw notFound()
    const note = await findDocument(call, signature.document_id)
    return download(await signedFileOf(call.app, note, signature), signedTitleOf(note), 'pdf')
  },
  'POST events/{id}/site-counts': ({ write, params, body }) =>
    write((tx) => recordSiteCount(tx, params.id, body).then(() => ({}))),
}
