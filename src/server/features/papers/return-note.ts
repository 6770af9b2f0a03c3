import { distinct, groupBy, sum } from '@shared/iterables'
import { outOf } from '@shared/stock/moves'
import type { Db } from '@server/base/db/driver'
import { listDamage } from '@server/ledger/stock/damage'
import { readEventHead } from '@server/ledger/events/event-head'
import { allCases, allLines, readLoad } from '@server/ledger/events/load'
import { uncheckedCasesOf } from '@server/ledger/stock/unchecked-cases'
import { eventFacts } from './event-facts'
import { gearColumns } from './load-table'
import type { Paper, PaperRow, PaperTable } from './paper'
import type { Wording } from './wording'

const COUNTS = ['packed', 'returned', 'sold', 'lacking'] as const
/** Each may have five megabytes. */
const MAX_PHOTOS = 20

type Line = Record<(typeof COUNTS)[number], number> & { article_id: number; name: string; code: string }

/** Both tables are made from these, so that they cannot disagree. */
async function readLines(db: Db, eventId: number): Promise<Line[]> {
  const tallies = await db
    .selectFrom('event_articles')
    .innerJoin('articles', 'articles.id', 'event_articles.article_id')
    .selectAll('event_articles')
    .select(['name', 'code'])
    .where('event_id', '=', eventId)
    .where('packed', '>', 0)
    .orderBy('search')
    .execute()
  return tallies.map((tally) => ({ ...tally, lacking: outOf(tally) + tally.missing + tally.written_off }))
}

async function lackingRows(
  db: Db,
  eventId: number,
  lines: Line[],
  { t, number }: Wording,
): Promise<PaperRow[]> {
  const load = await readLoad(db, eventId)
  const losses = await db
    .selectFrom('losses')
    .leftJoin('entities', 'entities.id', 'losses.entity_id')
    .leftJoin('places', 'places.key', 'losses.container')
    .select(['losses.article_id', 'entities.code as piece', 'places.code as box'])
    .where('event_id', '=', eventId)
    .where('lost', '>', 0)
    .orderBy('entities.code')
    .execute()
  const stillOut = groupBy(allLines(load), (line) => line.articleId)
  const lossesOf = groupBy(losses, (loss) => loss.article_id)
  const noteOn = (articleId: number): string => {
    const lost = lossesOf.get(articleId) ?? []
    const codes = [
      ...(stillOut.get(articleId) ?? []).flatMap((line) => line.pieceCodes),
      ...distinct(lost.map((loss) => loss.piece)),
    ]
    const cases = distinct(lost.map((loss) => loss.box)).join(', ')
    return [codes.join(', '), cases && t('from_case', { list: cases })].filter(Boolean).join(' · ')
  }
  return [
    ...lines
      .filter((line) => line.lacking > 0)
      .map((line) => ({
        cells: [number(line.lacking), line.name, line.code],
        note: noteOn(line.article_id),
      })),
    ...allCases(load).map((box) => ({ cells: [number(1), box.name, box.code] })),
  ]
}

async function damageRows(db: Db, eventId: number, { number }: Wording): Promise<PaperRow[]> {
  let photos = 0
  return (await listDamage(db, eventId)).map(({ amount, name, code, note, photo }) => ({
    cells: [number(amount), name, code],
    note: note ?? undefined,
    photo: photo && photos++ < MAX_PHOTOS ? photo : undefined,
  }))
}

function overview(lines: Line[], { t, number }: Wording): PaperTable {
  const total: PaperRow = {
    kind: 'total',
    cells: [t('total'), ...COUNTS.map((it) => number(sum(lines, (line) => line[it])))],
  }
  const rows = lines.map((line) => ({
    cells: [line.name, ...COUNTS.map((it) => (line[it] ? number(line[it]) : '–'))],
  }))
  return {
    title: t('overview_title'),
    columns: [
      { heading: t('article') },
      ...COUNTS.map((it) => ({ heading: t(it), width: 21, align: 'right' as const })),
    ],
    rows: rows.length ? [...rows, total] : [],
    empty: t('nothing_packed'),
  }
}

export async function returnNote(db: Db, eventId: number, wording: Wording): Promise<Paper[]> {
  const { t, number } = wording
  const event = await readEventHead(db, eventId)
  const lines = await readLines(db, eventId)
  const cases = await uncheckedCasesOf(db, eventId)
  const caseRow = ({ name, code }: { name: string; code: string }): PaperRow => ({
    cells: [number(1), name, code],
  })
  const columns = gearColumns(t)
  const flaws = [
    {
      title: t('lacking_title'),
      columns,
      rows: [...(await lackingRows(db, eventId, lines, wording)), ...cases.lost.map(caseRow)],
    },
    { title: t('damage_title'), columns, rows: await damageRows(db, eventId, wording) },
    { title: t('unchecked_title'), columns, rows: cases.back.map(caseRow) },
  ].filter(({ rows }) => rows.length > 0)
  const allWell = { title: t('lacking_title'), columns, rows: [], empty: t('nothing_lacking') }
  return [
    {
      title: t('return_note'),
      subtitle: event.name,
      code: event.code,
      facts: eventFacts(event, wording),
      tables: [...(flaws.length === 0 && lines.length > 0 ? [allWell] : flaws), overview(lines, wording)],
      signatures: [t('sign_returned'), t('sign_taken_back')],
    },
  ]
}
