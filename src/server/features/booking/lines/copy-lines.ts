import type { NewSection } from '@shared/api/lines'
import { isCrew, type Tx } from '@server/base/db/context'
import { refuse } from '@server/base/errors'
import { findEvent } from '@server/ledger/events/find-event'
import { readLines, readSections, type LineNode } from '@server/ledger/events/lines'
import { chosenIn, findUnbookable, holdsAny } from './bookable'
import { changeLines } from './change-lines'
import { loadSubjects } from './line-subjects'
import { makeLines } from './make-lines'
import { insertSection } from './sections'

interface Copy {
  lines: LineNode[]
  /** In words, what the caller may no longer book. */
  leftOut: string[]
}

function twinOf({ id, children, ...line }: LineNode): LineNode {
  return { ...line, children: children.map(twinOf) }
}

/** A line stays as it was, with all that was changed by hand. One with a child that is gone is made as it is today. */
async function copyOf(tx: Tx, originals: LineNode[]): Promise<Copy> {
  const gone = await findUnbookable(tx, chosenIn(originals))
  const renewed: LineNode[] = []
  for (const line of originals) {
    // What the firm did for one job is not for a customer to order for the next.
    if (line.kind === 'service' && !isCrew(tx.actor)) continue
    renewed.push(...(holdsAny(line, gone) ? await makeLines(tx.db, [line], line.section_id) : [twinOf(line)]))
  }
  const stillGone = await findUnbookable(tx, chosenIn(renewed))
  const leftOut = renewed.filter((line) => holdsAny(line, stillGone))
  const subjects = await loadSubjects(tx.db, leftOut)
  return {
    lines: renewed.filter((line) => !leftOut.includes(line)),
    leftOut: leftOut.map((line) => `${line.amount} × ${subjects.nameOf(line)}`),
  }
}

/** Gives a new event another's sections and lines. Returns what was left out. */
export async function copyLines(tx: Tx, fromId: number, toId: number): Promise<string[]> {
  await findEvent(tx, fromId)
  const copy = await copyOf(tx, await readLines(tx.db, fromId))
  await changeLines(tx, toId, {}, async (lines, sections) => {
    const twins = new Map<number | null, number>()
    for (const { id, name } of await readSections(tx.db, fromId))
      twins.set(id, (await insertSection(tx, toId, sections, name)).id)
    lines.push(...copy.lines.map((line) => ({ ...line, section_id: twins.get(line.section_id) ?? null })))
  })
  return copy.leftOut
}

async function linesOfSection(tx: Tx, id: number): Promise<LineNode[]> {
  const section = await tx.db
    .selectFrom('event_sections')
    .select('event_id')
    .where('id', '=', id)
    .executeTakeFirst()
  const event = section && (await findEvent(tx, section.event_id).catch(() => undefined))
  if (!event) throw refuse('fields:unknown_record', { id }, 'copy_of')
  return (await readLines(tx.db, event.id)).filter((line) => line.section_id === id)
}

export function addSection(
  tx: Tx,
  eventId: number,
  input: NewSection,
): Promise<{ id: number; leftOut: string[] }> {
  return changeLines(tx, eventId, input, async (lines, sections) => {
    const copy = await copyOf(tx, input.copy_of ? await linesOfSection(tx, input.copy_of) : [])
    const { id } = await insertSection(tx, eventId, sections, input.name)
    lines.push(...copy.lines.map((line) => ({ ...line, section_id: id })))
    return { id, leftOut: copy.leftOut }
  })
}
