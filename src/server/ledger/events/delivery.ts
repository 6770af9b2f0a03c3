// What a delivery note says, before it is put into words.
import type { Amount } from '@shared/care/case-report'
import { NO_SECTION, shareOut, type Holding } from '@shared/events/sections'
import { sum } from '@shared/iterables'
import type { Things } from '@shared/stock/things'
import type { Db } from '@server/base/db/driver'
import { findRecord, loadNames, type Row } from '@server/base/db/records'
import { readSetting } from '@server/base/settings/read-settings'
import { storedContent } from '@server/ledger/documents/content'
import { readEventHead, type EventHead } from './event-head'
import { readCaseSections, readSectionNeeds } from './lines'
import { readLoad, type Load } from './load'

export interface DeliverySection {
  id: number
  name: string
  /** The codes of the cases that it has been given. */
  cases: string[]
  amounts: Amount[]
}

/** Release 0.1.0 kept only the first two. */
export interface Delivery {
  event: EventHead
  load: Load
  /** Null before departure. */
  departedAt: number | null
  trip?: Pick<Row<'trips'>, 'name' | 'code' | 'kind'> & { vehicle: string; driver: string }
  /** Empty if the event has none. */
  sections?: DeliverySection[]
  terms?: string
}

/** The event's delivery notes that stand, the oldest first. */
export function readDeliveryNotes(db: Db, eventId: number): Promise<Row<'documents'>[]> {
  return db
    .selectFrom('trips')
    .innerJoin('documents', 'documents.id', 'trips.document_id')
    .selectAll('documents')
    .where('trips.event_id', '=', eventId)
    .orderBy('documents.id')
    .execute()
}

export const deliveryOf = (document: Row<'documents'>): Delivery => storedContent<Delivery>(document).data

/** The load serves what the earlier notes have left open. */
async function shareAmongSections(db: Db, eventId: number, load: Load): Promise<DeliverySection[]> {
  const sections = await readSectionNeeds(db, eventId)
  if (sections.length === 0) return []
  const sent = (await readDeliveryNotes(db, eventId)).flatMap((note) => deliveryOf(note).sections ?? [])
  const open = sections.map(({ id, name, needs }) => {
    const amounts = sent.flatMap((section) => (section.id === id ? section.amounts : []))
    const sentOf = (articleId: number): number =>
      sum(amounts, (it) => (it.article_id === articleId ? it.amount : 0))
    return {
      id,
      name,
      needs: needs.map((it) => ({ ...it, amount: Math.max(0, it.amount - sentOf(it.article_id)) })),
    }
  })
  const given = await readCaseSections(db, eventId)
  const holdingsOf = ({ lines, cases }: Load, section_id?: number): Holding[] => [
    ...lines.map(({ articleId, amount }) => ({ article_id: articleId, amount, section_id })),
    ...cases.flatMap((box) => holdingsOf(box, given.get(box.code)?.id ?? section_id)),
  ]
  const shares = shareOut(open, holdingsOf(load))
  return sections.map(({ id, name }) => ({
    id,
    name,
    cases:
      id === NO_SECTION ? [] : [...given].flatMap(([code, section]) => (section.id === id ? [code] : [])),
    amounts: [...(shares.get(id) ?? [])].map(([article_id, amount]) => ({ article_id, amount })),
  }))
}

async function describeTrip(
  db: Db,
  { name, code, kind, vehicle_id, driver_id }: Row<'trips'>,
): Promise<Delivery['trip']> {
  const vehicle = vehicle_id ? await findRecord(db, 'vehicles', vehicle_id) : null
  const driver = (await loadNames(db, 'users', [driver_id]))(driver_id)?.name ?? ''
  return { name, code, kind, driver, vehicle: [vehicle?.name, vehicle?.plate].filter(Boolean).join(', ') }
}

/** The note of these things, which are on the event now. */
export async function collectDelivery(
  db: Db,
  eventId: number,
  things: Things,
  trip: Row<'trips'> | undefined,
  departedAt: number | null,
): Promise<Delivery> {
  const load = await readLoad(db, eventId, things)
  return {
    event: await readEventHead(db, eventId),
    load,
    departedAt,
    trip: trip && (await describeTrip(db, trip)),
    sections: await shareAmongSections(db, eventId, load),
    terms: await readSetting(db, 'legal.hireTerms', ''),
  }
}
