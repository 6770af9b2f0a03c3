// What an event has ordered, as a tree: a bundle holds its parts, and an article or a part its accessories.
import { NO_SECTION, type Holding, type SectionNeeds } from '@shared/events/sections'
import { groupBy, sortBy, sum } from '@shared/iterables'
import type { Db } from '@server/base/db/driver'
import type { Row } from '@server/base/db/records'
import { allLines, readLoad } from './load'

export interface LineNode extends Omit<Row<'event_lines'>, 'id' | 'event_id' | 'parent_id' | 'position'> {
  /** None until it is stored. */
  id?: number
  children: LineNode[]
}

export function readSections(db: Db, eventId: number): Promise<Row<'event_sections'>[]> {
  return db
    .selectFrom('event_sections')
    .selectAll()
    .where('event_id', '=', eventId)
    .orderBy('position')
    .execute()
}

export function readLineRows(db: Db, eventId: number): Promise<Row<'event_lines'>[]> {
  return db.selectFrom('event_lines').selectAll().where('event_id', '=', eventId).execute()
}

/** In the order in which people see them: those in no section, and then each section's. */
function inSectionOrder(lines: LineNode[], sections: { id: number }[]): LineNode[] {
  return sortBy(lines, (line) => [sections.findIndex(({ id }) => id === line.section_id)])
}

export function treeOf(rows: Row<'event_lines'>[], sections: { id: number }[]): LineNode[] {
  const childrenOf = groupBy(
    sortBy(rows, (row) => [row.position, row.id]),
    (row) => row.parent_id,
  )
  const under = (parentId: number | null): LineNode[] =>
    (childrenOf.get(parentId) ?? []).map(({ event_id, parent_id, position, ...line }) => ({
      ...line,
      children: under(line.id),
    }))
  return inSectionOrder(under(null), sections)
}

export async function readLines(db: Db, eventId: number): Promise<LineNode[]> {
  return treeOf(await readLineRows(db, eventId), await readSections(db, eventId))
}

/** Each line followed by its children. */
export function flatten(lines: LineNode[]): LineNode[] {
  return lines.flatMap((line) => [line, ...flatten(line.children)])
}

/** The sum for each article. */
export function bookedAmounts(lines: LineNode[]): Map<number, number> {
  const amounts = new Map<number, number>()
  for (const { article_id, amount } of flatten(lines))
    if (article_id) amounts.set(article_id, (amounts.get(article_id) ?? 0) + amount)
  return amounts
}

/** What each section needs, for `shareOut`. Empty if the event has no sections. */
export async function readSectionNeeds(db: Db, eventId: number): Promise<SectionNeeds[]> {
  const sections = await readSections(db, eventId)
  if (sections.length === 0) return []
  const linesOf = groupBy(
    treeOf(await readLineRows(db, eventId), sections),
    (line) => line.section_id ?? NO_SECTION,
  )
  return [{ id: NO_SECTION, name: '' }, ...sections].map(({ id, name }) => ({
    id,
    name,
    needs: [...bookedAmounts(linesOf.get(id) ?? [])].map(([article_id, amount]) => ({ article_id, amount })),
  }))
}

/** The section that each case has been given, by the case's code. */
export async function readCaseSections(
  db: Db,
  eventId: number,
): Promise<Map<string, { id: number; name: string }>> {
  const rows = await db
    .selectFrom('section_cases')
    .innerJoin('event_sections', 'event_sections.id', 'section_id')
    .innerJoin('places', (join) => join.onRef('ref_id', '=', 'container_id').on('type', '=', 'Container'))
    .select(['code', 'event_sections.id', 'name'])
    .where('section_cases.event_id', '=', eventId)
    .execute()
  return new Map(rows.map(({ code, ...section }) => [code, section]))
}

/** What has been packed, for `shareOut`: the contents of cases that have a section, and then the rest. */
export async function readHoldings(
  db: Db,
  eventId: number,
  tallies: { article_id: number; packed: number }[],
): Promise<Holding[]> {
  const sections = await readCaseSections(db, eventId)
  const { cases } = await readLoad(db, eventId)
  const given = cases.flatMap((box) => {
    const section_id = sections.get(box.code)?.id
    return section_id
      ? allLines(box).map(({ articleId, amount }) => ({ article_id: articleId, amount, section_id }))
      : []
  })
  const givenOf = groupBy(given, (it) => it.article_id)
  const rest = tallies.map(({ article_id, packed }) => ({
    article_id,
    amount: Math.max(0, packed - sum(givenOf.get(article_id) ?? [], (it) => it.amount)),
  }))
  return [...given, ...rest]
}
