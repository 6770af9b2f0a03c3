import { groupBy, sum } from '@shared/iterables'
import type { Db } from '@server/base/db/driver'
import { findRecord } from '@server/base/db/records'
import { readEventHead } from '@server/ledger/events/event-head'
import { eventFacts } from './event-facts'
import type { Paper, PaperRow } from './paper'
import { type OpenLine, planPicks } from './plan-picks'
import type { Wording } from './wording'

export async function pickList(db: Db, eventId: number, wording: Wording): Promise<Paper[]> {
  const { t, number } = wording
  const event = await readEventHead(db, eventId)
  const booked = await db
    .selectFrom('event_articles')
    .innerJoin('articles', 'articles.id', 'event_articles.article_id')
    .select(['article_id', 'name', 'code', 'preferred_shelf_ids', 'booked', 'packed'])
    .where('event_id', '=', eventId)
    .where('booked', '>', 0)
    .orderBy('search')
    .execute()
  const lines = booked.map((line) => ({ ...line, open: Math.max(0, line.booked - line.packed) }))
  const { picks, lacking } = await planPicks(
    db,
    lines.filter((line) => line.open > 0),
    (await findRecord(db, 'events', eventId)).warehouse_id,
  )

  const cells = (line: OpenLine, amount: number): string[] => ['', number(amount), line.name, line.code]
  const group = (heading: string, rows: PaperRow[]): PaperRow[] =>
    rows.length ? [{ kind: 'group', cells: [heading] }, ...rows] : []
  const rows = [
    ...[
      ...groupBy(picks, ({ stop, isElsewhere }) => (isElsewhere ? t('from_elsewhere', { stop }) : stop)),
    ].flatMap(([stop, own]) =>
      group(
        stop,
        own.map(({ line, amount, inCase }) => ({
          kind: 'check',
          cells: cells(line, amount),
          note: inCase && t('inside', { code: inCase }),
        })),
      ),
    ),
    ...group(
      t('not_in_stock'),
      lacking.map(({ line, amount }) => ({ kind: 'check', cells: cells(line, amount) })),
    ),
    ...group(
      t('already_packed'),
      lines.filter((line) => line.packed > 0).map((line) => ({ cells: cells(line, line.packed) })),
    ),
  ]
  const progress = t('open_of_booked', {
    open: number(sum(lines, (line) => line.open)),
    booked: number(sum(lines, (line) => line.booked)),
  })
  return [
    {
      title: t('pick_list'),
      subtitle: event.name,
      code: event.code,
      facts: [...eventFacts(event, wording), [t('to_pack'), progress], [t('notes'), event.notes]],
      tables: [
        {
          columns: [
            { heading: '', width: 7 },
            { heading: t('amount'), width: 17, align: 'right' },
            { heading: t('article') },
            { heading: t('code'), width: 36 },
          ],
          rows,
          empty: t('nothing_booked'),
        },
      ],
      signatures: [],
    },
  ]
}
