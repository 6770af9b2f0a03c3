import type { Db } from '@server/base/db/driver'
import { refuse } from '@server/base/errors'
import { readEventHead } from '@server/ledger/events/event-head'
import { readCaseSections } from '@server/ledger/events/lines'
import { readLoad } from '@server/ledger/events/load'
import { eventFacts } from './event-facts'
import { caseRows, lineRows, loadTable, weightText } from './load-table'
import type { Paper } from './paper'
import type { Wording } from './wording'

/** A sheet for each case that stands on the event by itself, numbered as on the delivery note. */
export async function lidLabels(db: Db, eventId: number, wording: Wording): Promise<Paper[]> {
  const { t } = wording
  const event = await readEventHead(db, eventId)
  const { cases } = await readLoad(db, eventId)
  if (cases.length === 0) throw refuse('papers:no_cases')
  const sections = await readCaseSections(db, eventId)
  return cases.map((box, index) => {
    const inner = box.cases.flatMap((it) => caseRows(it, t('inside', { code: box.code }), wording))
    return {
      banner: [t('nth_of', { nth: index + 1, all: cases.length }), weightText(box, wording)],
      title: event.name,
      subtitle: [sections.get(box.code)?.name, box.name].filter(Boolean).join(' · '),
      code: box.code,
      facts: eventFacts(event, wording),
      tables: [loadTable(box, [...lineRows(box.lines, wording), ...inner], t('empty_case'), wording)],
      signatures: [],
    }
  })
}
