import { sql, type Insertable } from 'kysely'
import { groupBy, indexBy } from '@shared/iterables'
import { inBatches } from '@server/base/db/batches'
import type { Tx } from '@server/base/db/context'
import type { Row } from '@server/base/db/records'
import type { Tables } from '@server/base/db/tables'
import { flatten, type LineNode } from '@server/ledger/events/lines'

type NewRow = Insertable<Tables['event_lines']>
interface Placed {
  line: LineNode
  row: NewRow
}

export interface Difference {
  article_id: number
  from: number
  to: number
}

const spotKey = (row: Pick<NewRow, 'parent_id' | 'section_id' | 'position'>): string =>
  `${row.parent_id} ${row.section_id} ${row.position}`

function place(event_id: number, parent_id: number | null, siblings: LineNode[]): Placed[] {
  return [...groupBy(siblings, (line) => line.section_id).values()].flatMap((lines) =>
    lines.map((line, position) => {
      const { children, ...columns } = line
      return { line, row: { ...columns, event_id, parent_id, position } }
    }),
  )
}

async function insert({ db }: Tx, added: Placed[]): Promise<void> {
  const rows = added.map(({ row: { id, ...row } }) => row)
  const stored = await inBatches(rows, (batch) =>
    db
      .insertInto('event_lines')
      .values(batch)
      .returning(['id', 'parent_id', 'section_id', 'position'])
      .execute(),
  )
  const bySpot = indexBy(stored, spotKey)
  for (const { line, row } of added) line.id = bySpot.get(spotKey(row))?.id
}

async function update({ db }: Tx, rows: NewRow[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== 'id')
  const values = Object.fromEntries(columns.map((column) => [column, sql.ref<never>(`excluded.${column}`)]))
  await inBatches(rows, async (batch) => {
    const rewrite = db.insertInto('event_lines').values(batch)
    await rewrite.onConflict((conflict) => conflict.column('id').doUpdateSet(values)).execute()
  })
}

/** Writes only the rows that differ, and gives new lines their ids. Returns whether there were any. */
export async function storeLines(
  tx: Tx,
  eventId: number,
  before: Row<'event_lines'>[],
  lines: LineNode[],
): Promise<boolean> {
  const known = indexBy(before, (row) => row.id)
  const differs = (row: NewRow): boolean => {
    const old: Record<string, unknown> | undefined = known.get(row.id ?? 0)
    return Object.entries(row).some(([column, value]) => old?.[column] !== value)
  }
  const kept = new Set(flatten(lines).map((line) => line.id))
  const gone = before.filter(({ id }) => !kept.has(id)).map(({ id }) => id)
  await inBatches(
    gone,
    async (ids) => void (await tx.db.deleteFrom('event_lines').where('id', 'in', ids).execute()),
  )

  let isChanged = gone.length > 0
  // Level by level, since a child needs its parent's id.
  for (let level = place(eventId, null, lines); level.length > 0;) {
    const changed = level.filter(({ row }) => differs(row))
    isChanged ||= changed.length > 0
    await update(
      tx,
      changed.flatMap(({ row }) => (row.id ? row : [])),
    )
    await insert(
      tx,
      changed.filter(({ row }) => !row.id),
    )
    level = level.flatMap(({ line }) => place(eventId, line.id ?? null, line.children))
  }
  return isChanged
}

/** The only place where `booked` is written. Once packing has begun, it keeps what the desks knew before. */
export async function storeBooked(
  tx: Tx,
  event_id: number,
  differences: Difference[],
  isLate: boolean,
): Promise<void> {
  const rows = differences.map(({ article_id, from, to }) => ({
    event_id,
    article_id,
    booked: to,
    reserved_revision: tx.revision,
    booked_at_first: isLate ? from : null,
    booked_as_seen: isLate ? from : null,
  }))
  const earliest = (column: string): ReturnType<typeof sql<number>> =>
    sql<number>`coalesce(${sql.ref(`event_articles.${column}`)}, ${sql.ref(`excluded.${column}`)})`
  await inBatches(rows, async (batch) => {
    await tx.db
      .insertInto('event_articles')
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['event_id', 'article_id']).doUpdateSet({
          booked: sql`excluded.booked`,
          reserved_revision: sql`case when event_articles.booked = 0
            then excluded.reserved_revision else event_articles.reserved_revision end`,
          booked_at_first: isLate ? earliest('booked_at_first') : null,
          booked_as_seen: isLate ? earliest('booked_as_seen') : null,
        }),
      )
      .execute()
  })
}
