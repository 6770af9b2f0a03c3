import { Canvas } from '@server/base/pdf/canvas'
import { placeCode } from '@server/base/pdf/place-code'
import { drawSignatures, drawTerms, heightOfSignatures } from './draw-signatures'
import { drawTable } from './draw-table'
import { GREY, LEFT, PageFlow, WIDTH } from './page-flow'
import type { Letterhead, Paper } from './paper'

const CODE_SIDE = 32
const LABEL_WIDTH = 30

/** Each paper starts on a new page and numbers its own. */
export async function paperPdf({
  papers,
  letterhead,
}: {
  papers: Paper[]
  letterhead: Letterhead
}): Promise<Uint8Array> {
  const canvas = await Canvas.open(papers[0]?.title ?? '')
  for (const paper of papers) {
    const flow = new PageFlow(canvas, letterhead)
    if (paper.banner) drawBanner(flow, paper.banner)
    drawHead(flow, paper)
    // A signature on a page of its own could be held under any list.
    const kept = paper.signatures.length > 0 ? heightOfSignatures(paper) : 0
    const last = paper.terms ?? paper.tables.at(-1)
    for (const table of paper.tables) drawTable(flow, table, table === last ? kept : 0)
    if (paper.terms) drawTerms(flow, paper.terms, kept)
    drawSignatures(flow, paper)
    flow.drawFooters(`${paper.title} · ${paper.subtitle}`)
  }
  return canvas.finish()
}

function drawBanner(flow: PageFlow, [left, right]: [string, string]): void {
  const height = flow.write(left, LEFT, WIDTH * 0.6, { size: 50, bold: true }, 1)
  flow.y += 7
  flow.write(right, LEFT + WIDTH * 0.6, WIDTH * 0.4, { size: 26, bold: true, align: 'right' }, 2)
  flow.y += height - 3
}

function drawHead(flow: PageFlow, { title, subtitle, code, facts }: Paper): void {
  const top = flow.y
  const width = WIDTH - CODE_SIDE - 5
  if (code) {
    const box = { x: LEFT + WIDTH - CODE_SIDE, y: top - 3, width: CODE_SIDE, height: CODE_SIDE }
    flow.canvas.code(placeCode('qrcode', code, box, 300))
    flow.y = box.y + CODE_SIDE
    flow.write(code, box.x, CODE_SIDE, { size: code.length > 12 ? 7 : 9, bold: true, align: 'center' }, 2)
    flow.y = top
  }
  flow.y += flow.write(title, LEFT, width, { size: 20, bold: true }, 3)
  flow.y += flow.write(subtitle, LEFT, width, { size: 13 }, 3) + 3
  for (const [label, value] of facts.filter(([, text]) => text)) {
    flow.write(label, LEFT, LABEL_WIDTH, { size: 9.5, color: GREY }, 1)
    flow.y += flow.write(value, LEFT + LABEL_WIDTH, width - LABEL_WIDTH, { size: 9.5 }, 6) + 0.7
  }
  flow.y = Math.max(flow.y, code ? top + CODE_SIDE : 0) + 6
}
