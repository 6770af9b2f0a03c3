// The keyboard and the mouse in the planner's table. They are heard once, for all rows.
import type { DragEvent, HTMLAttributes, KeyboardEvent } from 'react'
import type { EventLines, Line, Section } from '@shared/api/lines'
import { changeSection, lineSubject, moveLine } from './line-edits'
import { beside, step, toStartOf } from './line-moves'
import type { RowActions } from './planner-context'

const ROWS = 'tr[data-line], tr[data-section]'
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Enter: 1, PageUp: -20, PageDown: 20 }
const DRAGGED = 'application/x-rampe-row'

const rowOf = (target: EventTarget): HTMLElement | null =>
  target instanceof Element ? target.closest(ROWS) : null

function subjectOf(data: EventLines, row: DOMStringMap | undefined): { line?: Line; section?: Section } {
  return {
    line: data.lines.find(({ id }) => String(id) === row?.line),
    section: data.sections.find(({ id }) => String(id) === row?.section),
  }
}

export function focusRow(row: Element | null | undefined, column = 'amount'): void {
  const cellIn = (name: string): HTMLElement | null | undefined => row?.querySelector(`[data-column=${name}]`)
  ;(cellIn(column) ?? cellIn('amount'))?.focus()
}

interface TableWork {
  data: EventLines
  actions: RowActions
  canEdit: boolean
  /** Told the section of the row that has the focus. */
  onEnter(sectionId: number | null): void
  onLeave(): void
}

function onKey(event: KeyboardEvent, { data, actions, canEdit, onLeave }: TableWork): void {
  const { eventId, save, toggle } = actions
  const row = rowOf(event.target)
  if (!row) return
  const { line, section } = subjectOf(data, row.dataset)
  const { column } = (event.target as HTMLElement).dataset
  const isField = event.target instanceof HTMLInputElement
  const by = event.key === 'Enter' && !isField ? undefined : STEPS[event.key]
  if (event.key === 'Escape') onLeave()
  else if (event.key === ' ' && column === 'amount' && line && line.kind !== 'text') toggle(lineSubject(line))
  else if (event.altKey && canEdit && (by === 1 || by === -1)) {
    if (line) void save(moveLine(eventId, line, (fresh) => step(fresh, line.id, by)))
    if (section) void save(changeSection(eventId, section, { by }))
  } else if (by) {
    const rows = [...event.currentTarget.querySelectorAll(ROWS)]
    const next = rows[Math.min(Math.max(0, rows.indexOf(row) + by), rows.length - 1)]
    // The last row keeps the focus on Enter, unless that removes it.
    const isRemoved = column === 'amount' && (event.target as HTMLInputElement).value?.trim() === '0'
    if (next !== row) focusRow(next, column)
    else if (event.key !== 'Enter') onLeave()
    else if (isRemoved) focusRow(rows.at(-2))
  } else return
  event.preventDefault()
}

function isLowerHalf({ clientY }: DragEvent, row: HTMLElement): boolean {
  const { top, height } = row.getBoundingClientRect()
  return clientY > top + height / 2
}

function markDrop(event: DragEvent, row?: HTMLElement | null): void {
  delete event.currentTarget.querySelector<HTMLElement>('[data-drop]')?.dataset.drop
  if (row) row.dataset.drop = row.dataset.section || isLowerHalf(event, row) ? 'after' : 'before'
}

function onDrop(event: DragEvent, { data, actions: { eventId, save } }: TableWork): void {
  const row = rowOf(event.target)
  const carried = event.dataTransfer.getData(DRAGGED)
  if (!row || !carried) return
  event.preventDefault()
  const [{ line, section }, target] = [subjectOf(data, JSON.parse(carried)), subjectOf(data, row.dataset)]
  const sectionId = target.section?.id ?? target.line?.section_id ?? null
  const isAfter = isLowerHalf(event, row)
  const position = Math.max(
    0,
    data.sections.findIndex(({ id }) => id === sectionId),
  )
  if (section) void save(changeSection(eventId, section, { position }))
  if (!line) return
  void save(
    moveLine(eventId, line, (fresh) =>
      target.line ? beside(fresh, line.id, target.line.id, isAfter) : toStartOf(fresh, line.id, sectionId),
    ),
  )
}

export function tableHandlers(work: TableWork): HTMLAttributes<HTMLElement> {
  return {
    onKeyDown: (event) => onKey(event, work),
    onFocus({ target }) {
      const { line, section } = subjectOf(work.data, rowOf(target)?.dataset)
      if (line ?? section) work.onEnter(section?.id ?? line?.section_id ?? null)
    },
    onDragStart({ target, dataTransfer }) {
      const row = rowOf(target)
      if (!row || target instanceof HTMLInputElement) return
      dataTransfer.setData(DRAGGED, JSON.stringify(row.dataset))
      dataTransfer.setDragImage(row, 0, 0)
    },
    onDragOver(event) {
      if (!event.dataTransfer.types.includes(DRAGGED)) return
      event.preventDefault()
      markDrop(event, rowOf(event.target))
    },
    onDrop: (event) => onDrop(event, work),
    onDragEnd: (event) => markDrop(event),
  }
}
