import { A4, MM_PER_POINT } from '@shared/labels/geometry'
import type { Canvas, TextStyle } from '@server/base/pdf/canvas'
import { wrapText } from '@server/base/pdf/wrap-text'
import type { Letterhead } from './paper'

export const LEFT = 20
export const WIDTH = 175
export const GREY = '#555555'
export const RULE = '#bbbbbb'
const TOP = 14
const BOTTOM = 277
const SMALL: TextStyle = { size: 8, color: GREY }

export function lineHeight({ size }: TextStyle): number {
  return size * MM_PER_POINT * 1.3
}

/** A4 pages with letterhead and footer, filled from top to bottom. */
export class PageFlow {
  y = TOP
  private pages = 0

  constructor(
    readonly canvas: Canvas,
    readonly letterhead: Letterhead,
  ) {
    const { firm, lines, pictures } = letterhead
    const logo = pictures[letterhead.logo]
    this.newPage()
    if (logo) canvas.image(logo, { x: LEFT + WIDTH - 50, y: TOP, width: 50, height: 16 }, 'right')
    if (firm) this.y += this.write(firm, LEFT, 120, { size: 13, bold: true }, 2)
    this.y += this.write(lines.join(' · '), LEFT, 120, SMALL, 3)
    this.y = Math.max(this.y, logo ? TOP + 16 : 0) + 2
    this.rule('black')
    this.y += 6
  }

  wrap(text: string, width: number, style: TextStyle, maxLines?: number): string[] {
    return wrapText(text, (line) => this.canvas.widthOf(line, style) <= width, maxLines)
  }

  /** Writes at the current height without advancing, and returns the height used. */
  write(text: string, x: number, width: number, style: TextStyle, maxLines?: number): number {
    const lines = this.wrap(text, width, style, maxLines)
    lines.forEach((line, index) =>
      this.canvas.text(line, x, this.y + index * lineHeight(style), width, style),
    )
    return lines.length * lineHeight(style)
  }

  rule(color: string): void {
    this.canvas.fill({ x: LEFT, y: this.y, width: WIDTH, height: 0.15 }, color)
  }

  /** Starts a new page if `height` does not fit on this one, and says whether it did. */
  breakFor(height: number): boolean {
    if (this.y + height <= BOTTOM) return false
    this.newPage()
    return true
  }

  /** Comes last, once the number of pages is known. */
  drawFooters(footer: string): void {
    const { pageLabel, printedAt } = this.letterhead
    this.canvas.revisitLastPages(this.pages, (page) => {
      const label = pageLabel.replace('{page}', String(page)).replace('{pages}', String(this.pages))
      this.y = BOTTOM + 6
      this.write(footer, LEFT, WIDTH - 60, SMALL, 1)
      this.write(`${printedAt} · ${label}`, LEFT, WIDTH, { ...SMALL, align: 'right' })
    })
  }

  private newPage(): void {
    this.canvas.addPage(A4.width, A4.height)
    this.pages++
    this.y = TOP
  }
}
