import type { Db } from '@server/base/db/driver'
import { shipmentOf } from '@server/ledger/events/shipment'
import { eventFacts } from './event-facts'
import { caseRows, lineRows, loadTable } from './load-table'
import type { Paper, PaperRow } from './paper'
import type { Wording } from './wording'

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
      tables: [loadTable(load, rows, t('nothing_packed'), wording)],
      signatures: [t('sign_handed_over'), t('sign_received')],
    },
  ]
}
