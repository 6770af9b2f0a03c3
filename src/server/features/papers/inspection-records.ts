import { sql } from 'kysely'
import type { Inspection } from '@shared/api/inspections'
import { dayOf } from '@shared/care/days'
import { CIRCUMSTANCES, readingTexts } from '@shared/care/readings'
import { groupBy } from '@shared/iterables'
import { placeKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { readTimeZone } from '@server/base/settings/read-settings'
import { loadInspections } from '@server/features/care/list-inspections'
import { readEventHead } from '@server/ledger/events/event-head'
import { validUntil } from '@server/ledger/stock/inspection-state'
import { getEntity } from '@server/ledger/stock/present-entities'
import { eventFacts } from './event-facts'
import type { Paper, PaperRow } from './paper'
import type { Wording } from './wording'

function detailsOf(inspection: Inspection, { t, language }: Wording): string {
  const readings = readingTexts(inspection, language).map(([name, value]) =>
    t(`inspection.${name}`, { value }),
  )
  const circumstances = CIRCUMSTANCES.map(
    (name) => inspection[name] && t(`inspection.${name}`, { value: inspection[name] }),
  )
  return [...readings, ...circumstances, inspection.note].filter(Boolean).join(' · ')
}

export async function pieceInspections(db: Db, id: number, wording: Wording): Promise<Paper[]> {
  const { t, day } = wording
  const { article, code, serial_number } = await getEntity(db, id)
  const rows = (await loadInspections(db, [id])).map((inspection) => ({
    cells: [
      day(inspection.inspected_on),
      inspection.inspector,
      t(`inspection.${inspection.result}`),
      inspection.next_due_on ? day(inspection.next_due_on) : '–',
    ],
    note: detailsOf(inspection, wording),
  }))
  const columns = [
    { heading: t('inspection.date'), width: 26 },
    { heading: t('inspection.inspector') },
    { heading: t('inspection.result'), width: 34 },
    { heading: t('inspection.next'), width: 30 },
  ]
  return [
    {
      title: t('inspection.title'),
      subtitle: [article.name, code?.code].filter(Boolean).join(' · '),
      code: code?.code ?? null,
      facts: [
        [t('article'), article.name],
        [t('code'), code?.code ?? ''],
        [t('inspection.serial_number'), serial_number ?? ''],
      ],
      tables: [{ columns, rows, empty: t('inspection.never') }],
      signatures: [t('inspection.sign')],
    },
  ]
}

/** Those on the event now, and those that have been settled there after its departure. */
function piecesOf(
  db: Db,
  eventId: number,
): Promise<{ id: number; code: string | null; name: string; inspection_months: number | null }[]> {
  const event = placeKey('Event', eventId)
  const booked = sql`(select article_id from event_articles where event_id = ${eventId})`
  const hasLeft = sql`from_holder = ${event} and from_tally <> 'packed'`
  return db
    .selectFrom('entities')
    .innerJoin('articles', 'articles.id', 'entities.article_id')
    .leftJoin('places', 'places.key', 'entities.place')
    .select(['entities.id', 'entities.code', 'articles.name', 'inspection_months'])
    .where('entities.code', 'is not', null)
    .where('inspection_months', 'is not', null)
    .where('subhire_id', 'is', null)
    .where(
      sql<boolean>`entities.article_id in ${booked} and (places.holder = ${event} or entities.id in (
        select entity_id from moves where article_id in ${booked} and ${hasLeft}
        union select move_contents.entity_id from move_contents join moves on moves.id = move_id
          where move_contents.article_id in ${booked} and ${hasLeft}))`,
    )
    .orderBy('articles.search')
    .orderBy('entities.code')
    .execute()
}

/** A later inspection says nothing about the event, so each piece shows its last one before the event's end. */
export async function eventInspections(db: Db, eventId: number, wording: Wording): Promise<Paper[]> {
  const { t, day } = wording
  const event = await readEventHead(db, eventId)
  const zone = await readTimeZone(db)
  const [endsOn, backOn] = [dayOf(event.end, zone), dayOf(event.back - 1, zone)]
  const pieces = await piecesOf(db, eventId)
  const all = await loadInspections(
    db,
    pieces.map((piece) => piece.id),
  )
  const inspectionsOf = groupBy(all, (inspection) => inspection.entity_id)

  const rows = pieces.map(({ id, code, name, inspection_months }): PaperRow => {
    const last = inspectionsOf.get(id)?.find(({ inspected_on }) => inspected_on <= endsOn)
    if (!last) return { cells: [name, code ?? '', '–', '–', t('inspection.never')] }
    const { inspected_on, inspector, result } = last
    const next_due_on = validUntil(last, inspection_months)
    const state = result === 'passed' && (next_due_on ?? '') < backOn ? 'expired' : result
    return {
      cells: [
        name,
        code ?? '',
        day(inspected_on),
        next_due_on ? day(next_due_on) : '–',
        t(`inspection.${state}`),
      ],
      note: [inspector, detailsOf(last, wording)].filter(Boolean).join(' · '),
    }
  })
  const columns = [
    { heading: t('article') },
    { heading: t('code'), width: 26 },
    { heading: t('inspection.date'), width: 23 },
    { heading: t('inspection.next'), width: 23 },
    { heading: t('inspection.result'), width: 31 },
  ]
  return [
    {
      title: t('inspection.title'),
      subtitle: event.name,
      code: event.code,
      facts: eventFacts(event, wording),
      tables: [{ columns, rows, empty: t('inspection.no_pieces') }],
      signatures: [t('inspection.sign')],
    },
  ]
}
