import { LIMITS } from '@shared/limits'
import type { TextStyle } from '@server/base/pdf/canvas'
import { GREY, LEFT, lineHeight, WIDTH, type PageFlow } from './page-flow'
import type { Paper } from './paper'

const SMALL: TextStyle = { size: 8, color: GREY }
const TERMS: TextStyle = { size: 8 }
const GAP = 10
/** Above the line: for a pen, and for a signature from the screen. */
const ROOM = { blank: 16, signed: 26 }
const CAPTION_HEIGHT = { blank: 10, signed: 12 }
const KEPT_TERMS_LINES = 4

export function heightOfSignatures({ strokes }: Paper): number {
  return strokes ? ROOM.signed + CAPTION_HEIGHT.signed : ROOM.blank + CAPTION_HEIGHT.blank
}

/** `kept` millimetres stay on one page with the last lines. */
export function drawTerms(flow: PageFlow, { title, text }: NonNullable<Paper['terms']>, kept: number): void {
  const lines = flow.wrap(text, WIDTH, TERMS)
  const end = Math.max(0, lines.length - KEPT_TERMS_LINES)
  const endHeight = KEPT_TERMS_LINES * lineHeight(TERMS) + kept
  flow.breakFor(6 + (end < KEPT_TERMS_LINES ? end * lineHeight(TERMS) + endHeight : endHeight - kept))
  flow.y += flow.write(title, LEFT, WIDTH, { size: 9.5, bold: true }) + 0.5
  for (const [index, line] of lines.entries()) {
    flow.breakFor(index === end ? endHeight : lineHeight(TERMS))
    flow.write(line, LEFT, WIDTH, TERMS)
    flow.y += lineHeight(TERMS)
  }
}

export function drawSignatures(flow: PageFlow, paper: Paper): void {
  const { signatures: captions, strokes } = paper
  if (!captions.length) return
  flow.breakFor(heightOfSignatures(paper))
  flow.y += strokes ? ROOM.signed : ROOM.blank
  const width = (WIDTH + GAP) / captions.length - GAP
  captions.forEach((caption, index) => {
    const x = LEFT + index * (width + GAP)
    flow.canvas.fill({ x, y: flow.y - 1.5, width, height: 0.2 }, 'black')
    flow.write(caption, x, width, SMALL, 3)
    if (index > 0 || !strokes) return
    const [top, scale] = [flow.y - ROOM.signed + 1, (ROOM.signed - 2) / LIMITS.signatureHeight]
    for (const stroke of strokes)
      flow.canvas.polyline(
        stroke.map(([across, down]) => [
          x + across * scale,
          top + Math.min(down, LIMITS.signatureHeight) * scale,
        ]),
        '#12306b',
      )
  })
}
