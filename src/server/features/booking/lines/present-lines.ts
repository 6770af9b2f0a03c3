import { loadLineMoney } from './price-lines'
import type { EventLines, Line } from '@shared/api/lines'
import type { Reader } from '@server/base/db/context'
import { loadAccessories } from '@server/ledger/catalog/accessories'
import { findEvent } from '@server/ledger/events/find-event'
import { flatten, readLineRows, readSections, treeOf, type LineNode } from '@server/ledger/events/lines'
import { loadSubjects } from './line-subjects'

/** For each line, the optional accessories that it lacks. */
export async function loadOffered(
  { db, actor }: Reader,
  lines: LineNode[],
): Promise<(line: LineNode) => Line['offered']> {
  const accessoriesOf = await loadAccessories(
    db,
    flatten(lines).map((line) => line.article_id),
    actor,
  )
  return (line) =>
    accessoriesOf(line.kind === 'accessory' ? null : line.article_id)
      .filter((it) => it.is_optional && !line.children.some((child) => child.article_id === it.article_id))
      .map(({ article_id, name, amount }) => ({ article_id, name, amount: amount * line.amount }))
}

export async function getLines(reader: Reader, eventId: number): Promise<EventLines> {
  const { db } = reader
  const moneyOf = await loadLineMoney(reader, await findEvent(reader, eventId))
  const sections = await readSections(db, eventId)
  const lines = treeOf(await readLineRows(db, eventId), sections)
  const subjects = await loadSubjects(db, lines)
  const offeredFor = await loadOffered(reader, lines)

  function present(line: LineNode, section_id: number | null, parent_id: number | null): Line[] {
    const { id = 0, kind, article_id, collection_id, amount, note } = line
    const own = {
      ...{ id, kind, section_id, parent_id, article_id, collection_id, amount, note },
      name: subjects.nameOf(line),
      follows_parent: line.per_unit !== null,
      weight: subjects.weightOf([line]),
      offered: offeredFor(line),
      ...moneyOf(line),
    }
    return [own, ...line.children.flatMap((child) => present(child, section_id, id))]
  }
  return {
    sections: sections.map(({ id, name }) => ({
      id,
      name,
      weight: subjects.weightOf(lines.filter((line) => line.section_id === id)),
    })),
    lines: lines.flatMap((line) => present(line, line.section_id, null)),
  }
}
