import { sum } from '@shared/iterables'
import type { TextStyle } from '@server/base/pdf/canvas'
import { GREY, LEFT, lineHeight, type PageFlow, RULE, WIDTH } from './page-flow'
import type { PaperRow, PaperTable } from './paper'

const PADDING = 1.5
const GAP = 7
const BODY: TextStyle = { size: 9.5 }
const BOLD: TextStyle = { ...BODY, bold: true }
const NOTE: TextStyle = { size: 8, color: GREY }
/** A heading stays with the first row under it. */
const KEPT_WITH_HEADING = 22
const KEPT_NOTE_LINES = 3
const MAX_CELL_LINES = 8
const PHOTO_HEIGHT = 40

/**
 * After a page break, the column headings and the current group are repeated. `keptAfter` millimetres stay on one page
 * with the last two rows.
 */
export function drawTable(flow: PageFlow, { title, columns, rows, empty }: PaperTable, keptAfter = 0): void {
  const fixed = columns.reduce((sum, column) => sum + (column.width ?? 0), 0)
  const shared = (WIDTH - fixed) / columns.filter((column) => !column.width).length
  let edge = LEFT
  const slots = columns.map(({ width = shared, align }) => {
    edge += width
    return { x: edge - width + PADDING, width: width - 2 * PADDING, align }
  })
  const noteSlot = slots[columns.findIndex((column) => !column.width)] ?? { x: LEFT, width: WIDTH }
  let group: string | undefined

  function drawCells(cells: string[], style: TextStyle): void {
    flow.y += PADDING
    const heights = slots.map(({ x, width, align }, index) =>
      flow.write(cells[index] ?? '', x, width, { ...style, align }, MAX_CELL_LINES),
    )
    flow.y += Math.max(...heights)
  }

  function drawGroup(): void {
    if (group === undefined) return
    flow.canvas.fill(
      { x: LEFT, y: flow.y + 0.15, width: WIDTH, height: lineHeight(BOLD) + 2 * PADDING },
      '#ececec',
    )
    flow.y += PADDING * 1.3
    flow.y += flow.write(group, LEFT + PADDING, WIDTH - 2 * PADDING, BOLD, 1) + PADDING * 0.7
  }

  function drawHeadings(): void {
    drawCells(
      columns.map((column) => column.heading),
      { ...NOTE, bold: true },
    )
    flow.y += PADDING / 2
    flow.rule('black')
    drawGroup()
  }

  function heightOf(
    { cells, kind, note, photo, photoHeight = PHOTO_HEIGHT }: PaperRow,
    maxNoteLines: number,
  ): number {
    const style = kind === 'total' ? BOLD : BODY
    const lines = Math.max(
      ...slots.map(({ width }, at) => flow.wrap(cells[at] ?? '', width, style, MAX_CELL_LINES).length),
    )
    const noteLines = note ? flow.wrap(note, noteSlot.width, NOTE, maxNoteLines).length : 0
    return (
      lines * lineHeight(style) +
      noteLines * lineHeight(NOTE) +
      2 * PADDING +
      (photo ? photoHeight + PADDING : 0)
    )
  }

  /** `kept` millimetres after the row stay on one page with its end. */
  function drawRow(row: PaperRow, kept: number): void {
    const { cells, kind, note, photoHeight = PHOTO_HEIGHT } = row
    const style = kind === 'total' ? BOLD : BODY
    const photo = row.photo && flow.letterhead.pictures[row.photo]
    const noteLines = note ? flow.wrap(note, noteSlot.width, NOTE) : []
    if (kind === 'total') group = undefined
    if (flow.breakFor(heightOf(row, KEPT_NOTE_LINES) + (noteLines.length > KEPT_NOTE_LINES ? 0 : kept)))
      drawHeadings()
    if (kind === 'check')
      flow.canvas.outline({ x: LEFT + PADDING, y: flow.y + PADDING, width: 3.6, height: 3.6 }, 'black')
    drawCells(cells, style)
    // Hundreds of piece codes may run over several pages.
    for (const [index, line] of noteLines.entries()) {
      const isEnd = index === noteLines.length - 1 && index >= KEPT_NOTE_LINES
      if (flow.breakFor(lineHeight(NOTE) + (isEnd ? kept + PADDING : 0))) {
        drawHeadings()
        flow.y += PADDING
      }
      flow.y += flow.write(line, noteSlot.x, noteSlot.width, NOTE)
    }
    if (photo) {
      if (flow.breakFor(photoHeight + PADDING)) drawHeadings()
      flow.canvas.image(photo, {
        x: noteSlot.x,
        y: flow.y + PADDING / 2,
        width: noteSlot.width,
        height: photoHeight,
      })
      flow.y += photoHeight + PADDING
    }
    flow.y += PADDING / 2
    if (kind !== 'total') flow.rule(RULE)
  }

  flow.breakFor(2 * KEPT_WITH_HEADING + (rows.length > 2 ? 0 : keptAfter))
  if (title) flow.y += flow.write(title, LEFT, WIDTH, { size: 12, bold: true })
  if (rows.length) drawHeadings()
  else flow.y += flow.write(empty ?? '', LEFT, WIDTH, BODY)
  for (const [index, row] of rows.entries()) {
    const after = rows.slice(index + 1, index + 3)
    const kept =
      keptAfter && after.length < 2
        ? keptAfter + GAP + sum(after, (next) => heightOf(next, KEPT_NOTE_LINES))
        : 0
    if (row.kind !== 'group') {
      drawRow(row, kept)
      continue
    }
    group = row.cells[0]
    if (flow.breakFor(KEPT_WITH_HEADING + kept)) drawHeadings()
    else drawGroup()
  }
  flow.y += GAP
}
