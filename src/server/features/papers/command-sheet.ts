import { COMMAND_CODES, DIGIT_CODES } from '@shared/codes/commands'
import { Canvas } from '@server/base/pdf/canvas'
import { placeCode } from '@server/base/pdf/place-code'
import { translate } from '@server/base/translate'
import { GREY, LEFT, PageFlow, RULE, WIDTH } from './page-flow'
import type { Letterhead } from './paper'

/** Small against its cell, so that a scanner aimed at one code does not catch its neighbour. */
const CODE_SIDE = 23

/** One page for the packing desk, in German and English at once, since crews are mixed. */
export async function commandSheetPdf(letterhead: Letterhead): Promise<Uint8Array> {
  const both = (key: string): [string, string] => [
    translate('de', `papers:${key}`),
    translate('en', `papers:${key}`),
  ]
  const title = both('command_codes').join(' · ')
  const flow = new PageFlow(await Canvas.open(title), letterhead)

  function drawGrid(
    cells: { code: string; captions: string[] }[],
    columns: number,
    height: number,
    size: number,
  ): void {
    const width = WIDTH / columns
    const top = flow.y
    cells.forEach(({ code, captions: [german = '', english = ''] }, index) => {
      const x = LEFT + (index % columns) * width
      const y = top + Math.floor(index / columns) * height
      flow.canvas.outline({ x, y, width, height }, RULE)
      flow.canvas.code(placeCode('qrcode', code, { x, y: y + 1, width, height: CODE_SIDE }, 300))
      flow.y = y + CODE_SIDE + 1
      flow.y += flow.write(german, x + 1, width - 2, { size, bold: true, align: 'center' }, 2)
      flow.write(english, x + 1, width - 2, { size: 8, color: GREY, align: 'center' }, 1)
    })
    flow.y = top + Math.ceil(cells.length / columns) * height + 5
  }

  flow.y += flow.write(title, LEFT, WIDTH, { size: 18, bold: true }) + 2
  drawGrid(
    Object.entries(COMMAND_CODES).map(([name, code]) => ({ code, captions: both(`commands.${name}`) })),
    6,
    34,
    8,
  )
  flow.breakFor(74)
  const [german, english] = both('digits_help')
  flow.y += flow.write(german, LEFT, WIDTH, { size: 9.5, bold: true })
  flow.y += flow.write(english, LEFT, WIDTH, { size: 8, color: GREY }) + 3
  const digits = DIGIT_CODES.map((code, digit) => ({ code, captions: [String(digit)] }))
  drawGrid([...digits.slice(1), ...digits.slice(0, 1)], 5, 31, 15)
  flow.drawFooters(title)
  return flow.canvas.finish()
}
