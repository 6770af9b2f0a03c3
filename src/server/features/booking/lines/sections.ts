import type { SectionUpdate } from '@shared/api/lines'
import { LIMITS } from '@shared/limits'
import type { Tx } from '@server/base/db/context'
import { requireRecords, type Row } from '@server/base/db/records'
import { notFound, refuse } from '@server/base/errors'
import { findEvent } from '@server/ledger/events/find-event'
import { readSections } from '@server/ledger/events/lines'
import { changeLines, findEditableEvent, touchEvent } from './change-lines'

type SectionRow = Row<'event_sections'>

export function requireSection(sections: SectionRow[], id: number | null | undefined): void {
  if (id && !sections.some((section) => section.id === id)) throw refuse('lines:no_section', {}, 'section_id')
}

/** Adds it at the end, also of `sections`. */
export async function insertSection(
  tx: Tx,
  event_id: number,
  sections: SectionRow[],
  name: string,
): Promise<SectionRow> {
  if (sections.length >= LIMITS.sections)
    throw refuse('lines:too_many_sections', { max: LIMITS.sections }, 'name')
  const position = (sections.at(-1)?.position ?? -1) + 1
  const section = await tx.db
    .insertInto('event_sections')
    .values({ event_id, name, position })
    .returningAll()
    .executeTakeFirstOrThrow()
  sections.push(section)
  await touchEvent(tx, event_id)
  return section
}

export async function updateSection(
  tx: Tx,
  eventId: number,
  id: number,
  update: SectionUpdate,
): Promise<void> {
  await findEditableEvent(tx, eventId)
  const sections = await readSections(tx.db, eventId)
  const index = sections.findIndex((section) => section.id === id)
  if (index < 0) throw notFound()
  sections.splice(update.position ?? index, 0, ...sections.splice(index, 1))
  for (const [position, section] of sections.entries()) {
    const name = (section.id === id && update.name) || section.name
    if (position !== section.position || name !== section.name)
      await tx.db.updateTable('event_sections').set({ position, name }).where('id', '=', section.id).execute()
  }
  await touchEvent(tx, eventId)
}

export async function deleteSection(tx: Tx, eventId: number, id: number, withLines: boolean): Promise<void> {
  await changeLines(tx, eventId, {}, (lines, sections) => {
    if (!sections.some((section) => section.id === id)) throw notFound()
    const kept = lines.filter((line) => !withLines || line.section_id !== id)
    for (const line of kept) if (line.section_id === id) line.section_id = null
    lines.splice(0, Infinity, ...kept)
  })
  const cases = tx.db.deleteFrom('section_cases').where('event_id', '=', eventId)
  await cases.where('section_id', '=', id).execute()
  await tx.db.deleteFrom('event_sections').where('id', '=', id).execute()
  await touchEvent(tx, eventId)
}

export async function giveCase(
  tx: Tx,
  event_id: number,
  container_id: number,
  section_id?: number | null,
): Promise<void> {
  await findEvent(tx, event_id)
  await requireRecords(tx.db, 'containers', [container_id], 'container_id')
  requireSection(await readSections(tx.db, event_id), section_id)
  await tx.db
    .deleteFrom('section_cases')
    .where((eb) => eb.and({ event_id, container_id }))
    .execute()
  if (section_id)
    await tx.db.insertInto('section_cases').values({ event_id, container_id, section_id }).execute()
  tx.touch('events', event_id)
}
