import type { LabelContent, LabelDesign, LabelElement, LabelMark } from '@shared/api/label-design'
import { MM_PER_POINT } from '@shared/labels/geometry'
import type { Canvas } from '@server/base/pdf/canvas'
import { placeCode } from '@server/base/pdf/place-code'
import { wrapText } from '@server/base/pdf/wrap-text'

const LINE_HEIGHT = 1.15
const SMALLEST_POINTS = 4
const SMALLEST_WORD_SCALE = 0.7

export interface LabelJob {
  design: LabelDesign
  labels: LabelContent[]
  firm: string
  logo: Uint8Array | null
}

/** The marks of each label in turn. Text is shortened to fit; a code never is. */
export function* layOutLabels({ design, labels, firm }: LabelJob, canvas: Canvas): Generator<LabelMark[]> {
  const layOut = (content: LabelContent): LabelMark[] =>
    design.elements.flatMap((element): LabelMark[] => {
      if (element.type === 'logo') return [element]
      if (element.type === 'code') return [placeCode(element.symbology, content.code, element, design.dpi)]
      return layOutText(element, { ...content, firm, fixed: element.text ?? '' }[element.field], canvas)
    })
  let marks: LabelMark[] = []
  for (const [index, content] of labels.entries()) {
    // Copies are the same object, and are laid out once.
    if (content !== labels[index - 1]) marks = layOut(content)
    yield marks
  }
}

function layOutText(
  element: Extract<LabelElement, { type: 'text' }>,
  text: string,
  canvas: Canvas,
): LabelMark[] {
  const { x, y, width, height, bold, align } = element
  if (!text) return []
  const wanted = Math.min(element.size, height / MM_PER_POINT)
  // People type the code when the symbol is torn, so it shrinks before it is cut. A long word shrinks a little.
  const isCode = element.field === 'code'
  const unbroken = isCode ? [text] : text.split(/\s|(?<=-)/)
  const widest = Math.max(...unbroken.map((part) => canvas.widthOf(part, { size: wanted, bold })))
  const smallest = Math.max(SMALLEST_POINTS, isCode ? 0 : wanted * SMALLEST_WORD_SCALE)
  const size = Math.min(wanted, Math.max(smallest, (wanted * width * 0.99) / widest))
  const sizeMm = size * MM_PER_POINT
  const maxLines = 1 + Math.floor(Math.max(0, height - sizeMm) / (sizeMm * LINE_HEIGHT))
  return wrapText(text, (line) => canvas.widthOf(line, { size, bold }) <= width, maxLines).map(
    (line, index) => ({
      type: 'text',
      text: line,
      x,
      y: y + index * sizeMm * LINE_HEIGHT,
      width,
      height: sizeMm,
      bold,
      align,
    }),
  )
}
