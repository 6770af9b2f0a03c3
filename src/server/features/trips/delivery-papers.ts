// Delivery notes as the desk prints them: those that are issued, and drafts of what has yet to leave.
import { isNothing, thingsOf } from '@shared/stock/things'
import { takenBy } from '@shared/trips/loading'
import type { Db } from '@server/base/db/driver'
import { findRecord, type Row } from '@server/base/db/records'
import type { Call } from '@server/base/http/call'
import { download } from '@server/base/http/download'
import { fileOf, titleOf } from '@server/features/documents/document-files'
import { findDocument } from '@server/features/documents/present-documents'
import { deliveryPaper } from '@server/features/papers/delivery-note'
import type { Paper } from '@server/features/papers/paper'
import { paperOf } from '@server/features/papers/paper-handlers'
import type { Wording } from '@server/features/papers/wording'
import { collectDelivery, deliveryOf, readDeliveryNotes, type Delivery } from '@server/ledger/events/delivery'
import { readStillHere } from '@server/ledger/events/loadings'
import { findTrip } from './present-trips'

const asDraft = (delivery: Delivery, wording: Wording): Paper => ({
  ...deliveryPaper(delivery, wording),
  title: wording.t('delivery_note_draft'),
})

/** Release 0.1.0 froze one unnumbered note as an event left. */
async function frozenPapers(db: Db, { id, departed_at }: Row<'events'>, wording: Wording): Promise<Paper[]> {
  const frozen = await db
    .selectFrom('delivery_notes')
    .select('shipment')
    .where('event_id', '=', id)
    .executeTakeFirst()
  return frozen && departed_at
    ? [deliveryPaper({ ...JSON.parse(frozen.shipment), departedAt: departed_at }, wording)]
    : []
}

export async function deliveryPapers(db: Db, eventId: number, wording: Wording): Promise<Paper[]> {
  const issued = (await readDeliveryNotes(db, eventId)).map((note) => ({
    ...deliveryPaper(deliveryOf(note), wording),
    title: `${wording.t('delivery_note')} ${note.number}`,
  }))
  const papers = [...(await frozenPapers(db, await findRecord(db, 'events', eventId), wording)), ...issued]
  const rest = thingsOf((await readStillHere(db, eventId)).here)
  if (papers.length > 0 && isNothing(rest)) return papers
  const draft = asDraft(await collectDelivery(db, eventId, rest, undefined, null), wording)
  const title = papers.length > 0 ? wording.t('not_on_note') : undefined
  return [...papers, { ...draft, tables: draft.tables.map((table) => ({ ...table, title })) }]
}

async function downloadNote({ app }: Call, note: Row<'documents'>): Promise<Response> {
  return download(await fileOf(app, note, 'pdf'), titleOf(note), 'pdf')
}

/** Where one issued note says it all, the answer is its stored file. */
export async function printDeliveryNotes(call: Call<{ id: number }>): Promise<Response> {
  const { db, params } = call
  const [note, further] = await readDeliveryNotes(db, params.id)
  const frozen = await db
    .selectFrom('delivery_notes')
    .select('event_id')
    .where('event_id', '=', params.id)
    .execute()
  const isAll =
    note && !further && frozen.length === 0 && (await readStillHere(db, params.id)).here.length === 0
  return isAll ? downloadNote(call, note) : paperOf(deliveryPapers)(call)
}

export async function printTripNote(call: Call<{ id: number }>): Promise<Response> {
  const trip = await findTrip(call.db, call.params.id)
  if (trip.document_id) return downloadNote(call, await findDocument(call, trip.document_id))
  return paperOf(async (db, _, wording) => {
    const { here, loading } = await readStillHere(db, trip.event_id)
    return [
      asDraft(
        await collectDelivery(db, trip.event_id, takenBy(here, loading, trip.code), trip, null),
        wording,
      ),
    ]
  })(call)
}
