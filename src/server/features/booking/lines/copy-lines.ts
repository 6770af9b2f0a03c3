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

/** Prices agreed with one customer do not go to another, and nobody gets them again who may not see them. */
function twinOf({ id, children, ...line }: LineNode, keepsPrices: boolean): LineNode {
  const unpriced = { discount: null, tax_rate: null, ...(line.kind !== 'service' && { unit_cents: null }) }
  return {
    ...line,
    ...(!keepsPrices && unpriced),
    children: children.map((child) => twinOf(child, keepsPrices)),
  }
}

/** A line stays as it was, with all that was changed by hand. One with a child that is gone is made as it is today. */
async function copyOf(tx: Tx, [fromId, toId]: [number, number], sectionId?: number): Promise<Copy> {
  const [from, to] = [await findEvent(tx, fromId), await findEvent(tx, toId)]
  const keepsPrices = tx.actor.seesMoney && from.customer_id === to.customer_id
  const originals = (await readLines(tx.db, fromId)).filter(
    (line) => !sectionId || line.section_id === sectionId,
  )
  const gone = await findUnbookable(tx, chosenIn(originals))
  const renewed: LineNode[] = []
  for (const line of originals) {
    // What the firm did for one job is not for a customer to order for the next.
    if (line.kind === 'service' && !isCrew(tx.actor)) continue
    renewed.push(
      ...(holdsAny(line, gone)
        ? await makeLines(tx.db, [line], line.section_id)
        : [twinOf(line, keepsPrices)]),
    )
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
  const copy = await copyOf(tx, [fromId, toId])
  await changeLines(tx, toId, {}, async (lines, sections) => {
    const twins = new Map<number | null, number>()
    for (const { id, name } of await readSections(tx.db, fromId))
      twins.set(id, (await insertSection(tx, toId, sections, name)).id)
    lines.push(...copy.lines.map((line) => ({ ...line, section_id: twins.get(line.section_id) ?? null })))
  })
  return copy.leftOut
}

async function eventOfSection(tx: Tx, id: number): Promise<number> {
  const section = await tx.db
    .selectFrom('event_sections')
    .select('event_id')
    .where('id', '=', id)
    .executeTakeFirst()
  const event = section && (await findEvent(tx, section.event_id).catch(() => undefined))
  if (!event) throw refuse('fields:unknown_record', { id }, 'copy_of')
  return event.id
}

export function addSection(
  tx: Tx,
  eventId: number,
  input: NewSection,
): Promise<{ id: number; leftOut: string[] }> {
  return changeLines(tx, eventId, input, async (lines, sections) => {
    const { copy_of } = input
    const copy = copy_of
      ? await copyOf(tx, [await eventOfSection(tx, copy_of), eventId], copy_of)
      : { lines: [], leftOut: [] }
    const { id } = await insertSection(tx, eventId, sections, input.name)
    lines.push(...copy.lines.map((line) => ({ ...line, section_id: id })))
    return { id, leftOut: copy.leftOut }
  })
}
