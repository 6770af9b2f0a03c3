import { groupBy, sum } from '@shared/iterables'
import type { Db } from '@server/base/db/driver'
import { findRecord } from '@server/base/db/records'
import { readEventHead } from '@server/ledger/events/event-head'
import { eventFacts } from './event-facts'
import type { Paper, PaperRow, PaperTable } from './paper'
import { readPickParts, type PickPart, type PickView } from './pick-lines'
import { type OpenLine, planPicks } from './plan-picks'
import type { Wording } from './wording'

export async function pickList(
  db: Db,
  eventId: number,
  wording: Wording,
  view: PickView = 'all',
): Promise<Paper[]> {
  const { t, number } = wording
  const event = await readEventHead(db, eventId)
  const parts = await readPickParts(db, eventId, view)
  const lines = parts.flatMap((part) => part.lines)
  const { picks, lacking } = await planPicks(
    db,
    lines.filter((line) => line.open > 0),
    (await findRecord(db, 'events', eventId)).warehouse_id,
  )

  const cells = (line: OpenLine, amount: number): string[] => ['', number(amount), line.name, line.code]
  const group = (heading: string, rows: PaperRow[]): PaperRow[] =>
    rows.length ? [{ kind: 'group', cells: [heading] }, ...rows] : []

  function rowsOf({ lines, dropped = [] }: PickPart): PaperRow[] {
    const own = new Set(lines)
    const stops = groupBy(
      picks.filter(({ line }) => own.has(line)),
      ({ stop, isElsewhere }) => (isElsewhere ? t('from_elsewhere', { stop }) : stop),
    )
    return [
      ...[...stops].flatMap(([stop, there]) =>
        group(
          stop,
          there.map(({ line, amount, inCase }) => ({
            kind: 'check',
            cells: cells(line, amount),
            note: inCase && t('inside', { code: inCase }),
          })),
        ),
      ),
      ...group(
        t('not_in_stock'),
        lacking.flatMap(({ line, amount }) =>
          own.has(line) ? { kind: 'check', cells: cells(line, amount) } : [],
        ),
      ),
      ...group(
        t('to_unpack'),
        dropped.flatMap(({ line, packed }) =>
          packed > 0 ? { kind: 'check', cells: cells(line, packed) } : [],
        ),
      ),
      ...group(
        t('not_needed'),
        dropped.flatMap(({ line, amount, packed }) =>
          amount > packed ? { cells: cells(line, amount - packed) } : [],
        ),
      ),
      ...group(
        t('already_packed'),
        lines.filter((line) => line.packed > 0).map((line) => ({ cells: cells(line, line.packed) })),
      ),
    ]
  }
  const tableOf = (part: PickPart): PaperTable => ({
    title: part.title,
    columns: [
      { heading: '', width: 7 },
      { heading: t('amount'), width: 17, align: 'right' },
      { heading: t('article') },
      { heading: t('code'), width: 36 },
    ],
    rows: rowsOf(part),
    empty: t(view === 'changes' ? 'nothing_changed' : 'nothing_booked'),
  })
  const progress = t('open_of_booked', {
    open: number(sum(lines, (line) => line.open)),
    booked: number(sum(lines, (line) => line.booked)),
  })
  return [
    {
      title: t(view === 'changes' ? 'pick_list_changes' : 'pick_list'),
      subtitle: event.name,
      code: event.code,
      facts: [...eventFacts(event, wording), [t('to_pack'), progress], [t('notes'), event.notes]],
      tables: (parts.length > 0 ? parts : [{ lines: [] }]).map(tableOf),
      signatures: [],
    },
  ]
}
