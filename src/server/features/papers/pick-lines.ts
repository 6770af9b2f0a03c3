// What a pick list asks for, in each of its views.
import { shareOut } from '@shared/events/sections'
import { indexBy, mustGet } from '@shared/iterables'
import type { Db } from '@server/base/db/driver'
import { readHoldings, readSectionNeeds } from '@server/ledger/events/lines'
import type { OpenLine } from './plan-picks'

export type PickView = 'all' | 'sections' | 'changes'

export interface PickLine extends OpenLine {
  booked: number
  packed: number
}

export interface PickPart {
  title?: string
  lines: PickLine[]
  /** What is no longer wanted, and how much of that is packed. */
  dropped?: { line: PickLine; amount: number; packed: number }[]
}

export async function readPickParts(db: Db, eventId: number, view: PickView): Promise<PickPart[]> {
  const rows = await db
    .selectFrom('event_articles')
    .innerJoin('articles', 'articles.id', 'event_articles.article_id')
    .select(['article_id', 'name', 'code', 'preferred_shelf_ids', 'booked', 'packed', 'booked_at_first'])
    .where('event_id', '=', eventId)
    .orderBy('search')
    .execute()
  const lines = rows.map((row) => ({ ...row, open: Math.max(0, row.booked - row.packed) }))

  if (view === 'changes') {
    const changed = lines.map((line) => ({ line, more: line.booked - (line.booked_at_first ?? line.booked) }))
    const added = changed.flatMap(({ line, more }) => {
      const open = Math.min(more, line.open)
      return more > 0 ? { ...line, booked: more, open, packed: more - open } : []
    })
    const dropped = changed.flatMap(({ line, more }) =>
      more < 0 ? { line, amount: -more, packed: Math.max(0, line.packed - line.booked) } : [],
    )
    return [{ lines: added, dropped }]
  }

  const sections = view === 'sections' ? await readSectionNeeds(db, eventId) : []
  if (sections.length === 0) return [{ lines: lines.filter((line) => line.booked > 0) }]
  const shares = shareOut(sections, await readHoldings(db, eventId, lines))
  const byArticle = indexBy(lines, (line) => line.article_id)
  return sections
    .filter(({ needs }) => needs.length > 0)
    .map(({ id, name, needs }) => ({
      title: name,
      lines: needs.map(({ article_id, amount: booked }) => {
        const packed = shares.get(id)?.get(article_id) ?? 0
        return { ...mustGet(byArticle, article_id), booked, packed, open: Math.max(0, booked - packed) }
      }),
    }))
}
