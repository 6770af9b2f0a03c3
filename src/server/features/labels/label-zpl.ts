import type { CodeMark, LabelMark } from '@shared/api/label-design'
import { MM_PER_POINT } from '@shared/labels/geometry'
import { Canvas } from '@server/base/pdf/canvas'
import { type LabelJob, layOutLabels } from './lay-out-label'
import { type Bitmap, logoBitmap } from './logo-bitmap'

const JUSTIFICATION = { center: 'C', right: 'R' }
/** The most that one `^GF` takes. */
const MAX_GRAPHIC_BYTES = 99_999

/**
 * Codes go as graphics rather than as barcode commands. They are then dot for dot those of the PDF, whatever
 * the code's characters and the printer's remembered settings.
 */
export async function labelZpl(job: LabelJob): Promise<string> {
  const { design, logo } = job
  const dots = (mm: number): number => Math.round((mm * design.dpi) / 25.4)
  const canvas = await Canvas.open('')
  const logos = new Map<LabelMark, string>()
  for (const element of design.elements) {
    if (element.type !== 'logo' || !logo) continue
    const bitmap = await logoBitmap(logo, dots(element.width), dots(element.height))
    if (bitmap) logos.set(element, graphic(dots(element.x), dots(element.y), bitmap))
  }

  function fields(mark: LabelMark): string {
    const [x, y, width, height] = [dots(mark.x), dots(mark.y), dots(mark.width), dots(mark.height)]
    if (mark.type === 'code') return graphic(x, y, codeBitmap(mark, width, height))
    if (mark.type === 'logo') return logos.get(mark) ?? ''
    const font = `^A0N,${height},${height}`
    const data = `^FH^FD${escapeZpl(mark.text)}^FS`
    if (mark.align === 'left') return `^FO${x},${y}${font}${data}`
    if (!mark.text.includes('\\'))
      return `^FO${x},${y}${font}^FB${width},1,0,${JUSTIFICATION[mark.align]}${data}`
    // A block prints no backslash in UTF-8, so such a line is placed by its width in our own font.
    const free = mark.width - canvas.widthOf(mark.text, { size: mark.height / MM_PER_POINT, bold: mark.bold })
    return `^FO${x + dots(mark.align === 'right' ? free : free / 2)},${y}${font}${data}`
  }

  const start = `^XA^CI28^PW${dots(design.width)}^LL${dots(design.height)}^LH0,0`
  const labels = layOutLabels(job, canvas)
  return Array.from(labels, (marks) => [start, ...marks.map(fields), '^PQ1^XZ\n'].join('\n')).join('')
}

/** For a field after `^FH`: command characters and everything but printable ASCII become UTF-8 bytes in hex. */
function escapeZpl(text: string): string {
  return text.replace(/[^ -}]|[\^_]/gu, (character) =>
    Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '_$&'),
  )
}

function codeBitmap({ rows }: CodeMark, width: number, height: number): Bitmap {
  return rows.flatMap((row) => {
    const line = row.replace(/./g, (module) => module.repeat(width / row.length))
    return Array<string>(height / rows.length).fill(line)
  })
}

/** A large picture goes in bands, one below the other. */
function graphic(x: number, y: number, bitmap: Bitmap): string {
  const rowBytes = Math.ceil((bitmap[0]?.length ?? 1) / 8)
  const bandRows = Math.floor(MAX_GRAPHIC_BYTES / rowBytes)
  const hex = (line: string): string =>
    line.padEnd(rowBytes * 8, '0').replace(/.{4}/g, (bits) => parseInt(bits, 2).toString(16).toUpperCase())
  return Array.from({ length: Math.ceil(bitmap.length / bandRows) }, (_, band) => {
    const lines = bitmap.slice(band * bandRows, (band + 1) * bandRows)
    // A colon repeats the line before.
    const data = lines.map((line, index) => (line === lines[index - 1] ? ':' : hex(line))).join('')
    const bytes = rowBytes * lines.length
    return `^FO${x},${y + band * bandRows}^GFA,${bytes},${bytes},${rowBytes},${data}^FS`
  }).join('\n')
}
