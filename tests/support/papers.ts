import { deliveryNote } from '@server/features/papers/delivery-note'
import { returnNote } from '@server/features/papers/return-note'
import { wordingFor } from '@server/features/papers/wording'
import type { Firm } from './firm'

/** A paper's tables by title, before they are drawn: each row as its cells and note, joined. */
export async function paperTables(firm: Firm, kind: 'delivery' | 'return', event: { id: number }) {
  const compose = kind === 'delivery' ? deliveryNote : returnNote
  const [paper] = await compose(firm.server.app.db, event.id, wordingFor('de', 'Europe/Berlin'))
  const rowsOf = ({ rows, empty }) =>
    rows.length > 0 ? rows.map(({ cells, note }) => [...cells, note].filter(Boolean).join(' | ')) : [empty]
  return Object.fromEntries(paper.tables.map((table) => [table.title ?? '', rowsOf(table)]))
}
