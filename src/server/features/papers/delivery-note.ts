import { groupBy, sum } from '@shared/iterables'
import type { Db } from '@server/base/db/driver'
import { allLines, type Load } from '@server/ledger/events/load'
import { shipmentOf } from '@server/ledger/events/shipment'
import { eventFacts } from './event-facts'
import { caseRows, gearColumns, lineRows, loadTable } from './load-table'
import type { Paper, PaperRow, PaperTable } from './paper'
import type { Wording } from './wording'

/** What was booked onto the event after the note was made, also if it had been scanned before, without the server. */
async function notOnNote(
  db: Db,
  eventId: number,
  noted: Load,
  { t, number }: Wording,
): Promise<PaperTable[]> {
  const tallies = await db
    .selectFrom('event_articles')
    .innerJoin('events', 'events.id', 'event_id')
    .innerJoin('articles', 'articles.id', 'article_id')
    .select(['article_id', 'packed', 'articles.name', 'code'])
    .where('event_id', '=', eventId)
    .where('noted_pieces', 'is not', null)
    .orderBy('articles.search')
    .execute()
  const linesOf = groupBy(allLines(noted), (line) => line.articleId)
  const rows = tallies.flatMap(({ article_id, packed, name, code }) => {
    const amount = packed - sum(linesOf.get(article_id) ?? [], (line) => line.amount)
    return amount > 0 ? [{ cells: [number(amount), name, code] }] : []
  })
  return rows.length > 0 ? [{ title: t('not_on_note'), columns: gearColumns(t), rows }] : []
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
      tables: [
        loadTable(load, rows, t('nothing_packed'), wording),
        ...(await notOnNote(db, eventId, load, wording)),
      ],
      signatures: [t('sign_handed_over'), t('sign_received')],
    },
  ]
}
