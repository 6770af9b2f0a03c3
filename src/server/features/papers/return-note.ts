import { groupBy, sum } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import { outOf } from '@shared/stock/moves'
import { placeKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import { listBlockedGear } from '@server/features/care/blocked-gear'
import { readEventHead } from '@server/ledger/events/event-head'
import { allCases, allLines, readLoad } from '@server/ledger/events/load'
import { eventFacts } from './event-facts'
import type { Paper, PaperRow, PaperTable } from './paper'
import type { Wording } from './wording'

const COUNTS = ['packed', 'returned', 'sold', 'written_off', 'lacking'] as const

/** The coded pieces that were booked as missing from this event and have not turned up. */
function lostPieces(db: Db, eventId: number): Promise<{ article_id: number; code: string | null }[]> {
  return db
    .selectFrom('moves')
    .innerJoin('entities', 'entities.id', 'moves.entity_id')
    .select(['entities.article_id', 'entities.code'])
    .distinct()
    .where('from_holder', '=', placeKey('Event', eventId))
    .where('from_tally', '=', 'missing')
    .where(
      'moves.article_id',
      'in',
      db
        .selectFrom('event_articles')
        .select('article_id')
        .where('event_id', '=', eventId)
        .where('missing', '>', 0),
    )
    .where('entities.condition', '=', 'missing')
    .orderBy('entities.code')
    .execute()
}

/** What came back in a case by the record, was not there when the case was checked, and has not turned up. */
async function lostFromCases(db: Db, eventId: number, { t, number }: Wording): Promise<PaperTable[]> {
  const { data } = await listBlockedGear(db, 'missing', { page: 1, per_page: LIMITS.codesPerRequest })
  const checked = await db.selectFrom('findings').select('move_id').where('event_id', '=', eventId).execute()
  const moveIds = new Set(checked.map((finding) => finding.move_id))
  const rows = data.flatMap(({ article, code, findings }) =>
    findings
      .filter((finding) => moveIds.has(finding.move_id))
      .map((finding) => ({
        cells: [
          number(finding.amount),
          article.name,
          code?.code ?? article.code ?? '',
          finding.case?.code ?? '',
        ],
      })),
  )
  const columns: PaperTable['columns'] = [
    { heading: t('amount'), width: 17, align: 'right' },
    { heading: t('article') },
    { heading: t('code'), width: 32 },
    { heading: t('from_case'), width: 32 },
  ]
  return rows.length > 0 ? [{ title: t('lost_from_cases'), columns, rows }] : []
}

export async function returnNote(db: Db, eventId: number, wording: Wording): Promise<Paper[]> {
  const { t, number } = wording
  const event = await readEventHead(db, eventId)
  const load = await readLoad(db, eventId)
  const tallies = await db
    .selectFrom('event_articles')
    .innerJoin('articles', 'articles.id', 'event_articles.article_id')
    .selectAll('event_articles')
    .select(['name', 'code'])
    .where('event_id', '=', eventId)
    .where('packed', '>', 0)
    .orderBy('search')
    .execute()
  const lines = tallies.map((line) => ({ ...line, lacking: outOf(line) + line.missing }))
  const stillOut = groupBy(allLines(load), (line) => line.articleId)
  const lost = groupBy(await lostPieces(db, eventId), (piece) => piece.article_id)
  const codesOf = (articleId: number): string[] => [
    ...(stillOut.get(articleId) ?? []).flatMap((line) => line.pieceCodes),
    ...(lost.get(articleId) ?? []).flatMap((piece) => piece.code ?? []),
  ]

  const lacking: PaperTable = {
    title: t('lacking_title'),
    columns: [
      { heading: t('amount'), width: 17, align: 'right' },
      { heading: t('article') },
      { heading: t('code'), width: 32 },
    ],
    rows: [
      ...lines
        .filter((line) => line.lacking > 0)
        .map((line) => ({
          cells: [number(line.lacking), line.name, line.code],
          note: codesOf(line.article_id).join(', '),
        })),
      ...allCases(load).map((box) => ({ cells: [number(1), box.name, box.code] })),
    ],
    empty: t('nothing_lacking'),
  }
  const total: PaperRow = {
    kind: 'total',
    cells: [t('total'), ...COUNTS.map((it) => number(sum(lines, (line) => line[it])))],
  }
  const rows = lines.map((line) => ({
    cells: [line.name, ...COUNTS.map((it) => (line[it] ? number(line[it]) : '–'))],
  }))
  const overview: PaperTable = {
    title: t('overview_title'),
    columns: [
      { heading: t('article') },
      ...COUNTS.map((it) => ({ heading: t(it), width: 21, align: 'right' as const })),
    ],
    rows: rows.length ? [...rows, total] : [],
    empty: t('nothing_packed'),
  }
  const fromCases = await lostFromCases(db, eventId, wording)
  const losses = lacking.rows.length === 0 && fromCases.length > 0 ? fromCases : [lacking, ...fromCases]
  return [
    {
      title: t('return_note'),
      subtitle: event.name,
      code: event.code,
      facts: eventFacts(event, wording),
      tables: rows.length || lacking.rows.length ? [...losses, overview] : [overview],
      signatures: [t('sign_returned'), t('sign_taken_back')],
    },
  ]
}
