import { returnNote } from '@server/features/papers/return-note'
import { wordingFor } from '@server/features/papers/wording'
import { deliveryPapers } from '@server/features/trips/delivery-papers'
import type { Firm } from './firm'

const WORDING = wordingFor('de', 'Europe/Berlin')

/** Before it is drawn: each row as its cells and note, joined. */
const rowsOf = ({ rows, empty }) =>
  rows.length > 0 ? rows.map(({ cells, note }) => [...cells, note].filter(Boolean).join(' | ')) : [empty]

/** The rows of each delivery note, and last those of the draft of what has yet to leave. */
export async function deliveryRows(firm: Firm, event: { id: number }): Promise<string[][]> {
  return (await deliveryPapers(firm.server.app.db, event.id, WORDING)).map(({ tables }) =>
    tables.flatMap(rowsOf),
  )
}

/** A paper's tables by title; for delivery notes, those of all trips together. */
export async function paperTables(firm: Firm, kind: 'delivery' | 'return', event: { id: number }) {
  const papers = await (kind === 'delivery' ? deliveryPapers : returnNote)(
    firm.server.app.db,
    event.id,
    WORDING,
  )
  const tables: Record<string, string[]> = {}
  for (const table of papers.flatMap((paper) => paper.tables))
    (tables[table.title ?? ''] ??= []).push(...rowsOf(table))
  return tables
}
