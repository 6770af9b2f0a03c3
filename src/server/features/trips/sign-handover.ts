import { createHash } from 'node:crypto'
import type { HandoverList, Signature, Signing } from '@shared/api/handovers'
import { sum } from '@shared/iterables'
import { isSameGear, returnLines } from '@shared/trips/handover-list'
import type { Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import { flag, iso } from '@server/base/db/tables/columns'
import { refuse } from '@server/base/errors'
import { damageLines } from '@server/ledger/stock/damage'
import { issueDocument } from '@server/features/documents/issue-document'
import { queueDocument, recipientsOf } from '@server/features/documents/mail-document'
import { findDocument, presentSignature } from '@server/features/documents/present-documents'
import { returnNoteSource } from '@server/features/documents/return-note-source'
import { storedContent } from '@server/ledger/documents/content'
import { deliveryOf } from '@server/ledger/events/delivery'
import { readTrips } from '@server/ledger/events/departure'
import { findEvent } from '@server/ledger/events/find-event'
import { recordDocumentHistory } from '@server/ledger/events/history'
import { allCases, allLines } from '@server/ledger/events/load'
import { describeTrips } from '@server/ledger/events/trip-facts'
import { departTrip, nextTrip, tripByCode } from './depart-trip'
import { findTrip } from './present-trips'

interface Signed {
  note: Row<'documents'>
  /** What that note says. */
  list: Partial<HandoverList>
  trip?: Row<'trips'>
}

const NO_GEAR = { lines: [], cases: [], lacking: [], damage: [] }

async function unsignedTrip(tx: Tx, eventId: number): Promise<Row<'trips'>> {
  const trips = await readTrips(tx.db, eventId)
  const factsOf = await describeTrips(tx.db, trips)
  return trips.find((trip) => factsOf(trip).signed_by === null) ?? nextTrip(tx, eventId)
}

/** Whoever signs at the counter takes the gear along, so a trip that is still open departs. */
async function deliveryNoteFor(
  tx: Tx,
  eventId: number,
  { trip_code, deposit }: Signing,
  at: number,
): Promise<Signed> {
  const chosen = trip_code ? await tripByCode(tx, eventId, trip_code) : await unsignedTrip(tx, eventId)
  const kind = !chosen.name && chosen.departed_at === null ? 'collection' : chosen.kind
  await tx.db
    .updateTable('trips')
    .set({ kind, deposit: deposit || undefined })
    .where('id', '=', chosen.id)
    .execute()
  const trip = await findTrip(tx.db, await departTrip(tx, { ...chosen, kind }, at))
  if (!trip.document_id) throw refuse('trips:unknown_trip', {}, 'trip_code')
  const note = await findDocument(tx, trip.document_id)
  const { load } = deliveryOf(note)
  const lines = allLines(load).map(({ articleId, name, amount, pieceCodes }) => {
    return { article_id: articleId, name, amount, pieces: pieceCodes }
  })
  return { note, trip, list: { lines, cases: allCases(load) } }
}

/** The newest return note if it still says how things stand, or else a further one. */
async function returnNoteFor(tx: Tx, event: Row<'events'>): Promise<Signed> {
  const { db } = tx
  const draft = await returnNoteSource.collect(tx, event)
  const newest = await db
    .selectFrom('documents')
    .selectAll()
    .where((eb) => eb.and({ event_id: event.id, kind: 'return_note' }))
    .orderBy('id', 'desc')
    .executeTakeFirst()
  const isCurrent = newest && JSON.stringify(storedContent(newest).data) === JSON.stringify(draft.data)
  const note = isCurrent ? newest : await findDocument(tx, (await issueDocument(tx, draft)).id)
  const tallies = await db
    .selectFrom('event_articles')
    .innerJoin('articles', 'articles.id', 'article_id')
    .select(['article_id', 'name', 'packed', 'returned', 'sold'])
    .where('event_id', '=', event.id)
    .execute()
  return { note, list: { ...returnLines(tallies), damage: await damageLines(db, event.id) } }
}

/** A signature is never refused for what was shown: it is kept with that, and flagged if the note says otherwise. */
export async function signHandover(tx: Tx, eventId: number, signing: Signing): Promise<Signature> {
  const { db } = tx
  const { kind, name, shown, deposit } = signing
  const event = await findEvent(tx, eventId)
  const signed_at = Math.min(signing.signed_at ?? tx.now, tx.now)
  const { note, list, trip } =
    kind === 'return'
      ? await returnNoteFor(tx, event)
      : await deliveryNoteFor(tx, eventId, signing, signed_at)
  // After a restore the request comes again, while its signature has come back from the archive.
  const earlier = await db
    .selectFrom('signatures')
    .selectAll()
    .where((eb) => eb.and({ document_id: note.id, request_key: tx.requestKey ?? '' }))
    .executeTakeFirst()
  const differs = !isSameGear(shown, { ...shown, ...NO_GEAR, ...list })
  const signature =
    earlier ??
    (await db
      .insertInto('signatures')
      .values({
        ...{ name, signed_at, document_id: note.id },
        strokes: JSON.stringify(signing.strokes),
        shown: JSON.stringify(shown),
        hash: createHash('sha256').update(JSON.stringify(shown)).digest('hex'),
        differs: flag(differs),
        request_key: tx.requestKey,
        user_id: tx.actor.userId,
      })
      .returningAll()
      .executeTakeFirstOrThrow())
  await db.updateTable('documents').set({ is_filed: 0 }).where('id', '=', note.id).execute()
  tx.touch('documents')
  await recordDocumentHistory(tx, note, 'handed_over', {
    handover: trip?.kind ?? 'return',
    ...{ name, differs, deposit },
    pieces: sum(shown.lines, (line) => line.amount),
    signed_at: iso(signed_at),
  })
  if (!earlier)
    await queueDocument(tx, note, [
      ...(await recipientsOf(db, note)),
      ...(signing.email ? [signing.email] : []),
    ])
  return presentSignature(signature)
}
