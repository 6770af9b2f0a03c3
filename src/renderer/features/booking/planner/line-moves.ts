// Where a line or section goes when it is moved by key or by dragging.
import type { EventLines, Line, LineUpdate } from '@shared/api/lines'

export type Move = Pick<LineUpdate, 'section_id' | 'before_id'> & { id: number }

const siblingsOf = ({ lines }: EventLines, parent_id: number | null, section_id: number | null): Line[] =>
  lines.filter((line) => line.parent_id === parent_id && line.section_id === section_id)

export function toStartOf(data: EventLines, id: number, section_id: number | null): Move {
  const first = siblingsOf(data, null, section_id).find((line) => line.id !== id)
  return first ? { id, before_id: first.id } : { id, section_id }
}

/** One place up or down; past the end of its section, into the next. Nothing if it can go no further. */
export function step(data: EventLines, id: number, by: 1 | -1): Move | undefined {
  const line = data.lines.find((it) => it.id === id)
  if (!line) return undefined
  const siblings = siblingsOf(data, line.parent_id, line.section_id)
  const neighbour = siblings[siblings.indexOf(line) + by]
  if (neighbour) return by < 0 ? { id, before_id: neighbour.id } : { id: neighbour.id, before_id: id }
  const sectionIds = [null, ...data.sections.map((section) => section.id)]
  const section_id = sectionIds[sectionIds.indexOf(line.section_id) + by]
  if (line.parent_id || section_id === undefined) return undefined
  return by < 0 ? { id, section_id } : toStartOf(data, id, section_id)
}

/** Before or after another line. A child stands for the line that it belongs to. */
export function beside(data: EventLines, id: number, otherId: number, isAfter: boolean): Move | undefined {
  const other = data.lines.find((it) => it.id === otherId)
  if (!other || other.id === id) return undefined
  if (other.parent_id) return beside(data, id, other.parent_id, true)
  const siblings = siblingsOf(data, null, other.section_id).filter((line) => line.id !== id)
  const next = siblings[siblings.indexOf(other) + Number(isAfter)]
  return next ? { id, before_id: next.id } : { id, section_id: other.section_id }
}
