import type { CodeMark, LabelMark } from '@shared/api/label-design'
import { Canvas } from '@server/base/pdf/canvas'
import { type LabelJob, layOutLabels } from './lay-out-label'
import { type Bitmap, logoBitmap } from './logo-bitmap'

const JUSTIFICATION = { center: 'C', right: 'R' }

/**
 * Codes go as graphics rather than as barcode commands. They are then dot for dot those of the PDF, whatever
 * the code's characters and the printer's remembered settings.
 */
export async function labelZpl(job: LabelJob): Promise<string> {
  const { design, logo } = job
  const dots = (mm: number): number => Math.round((mm * design.dpi) / 25.4)
  const logos = new Map<LabelMark, string>()
  for (const element of design.elements) {
    if (element.type !== 'logo' || !logo) continue
    const bitmap = await logoBitmap(logo, dots(element.width), dots(element.height))
    if (bitmap) logos.set(element, graphic(bitmap))
  }

  function field(mark: LabelMark): string {
    if (mark.type === 'code') return graphic(codeBitmap(mark, dots(mark.width), dots(mark.height)))
    if (mark.type === 'logo') return logos.get(mark) ?? ''
    const font = `^A0N,${dots(mark.height)},${dots(mark.height)}`
    if (mark.align === 'left') return `${font}^FH^FD${escapeZpl(mark.text)}`
    // Inside a block, a backslash starts a command of its own.
    const text = escapeZpl(mark.text.replaceAll('\\', '\\\\'))
    return `${font}^FB${dots(mark.width)},1,0,${JUSTIFICATION[mark.align]}^FH^FD${text}`
  }

  const start = `^XA^CI28^PW${dots(design.width)}^LL${dots(design.height)}^LH0,0`
  const labels = layOutLabels(job, await Canvas.open(''))
  return Array.from(labels, (marks) =>
    [start, ...marks.map((it) => `^FO${dots(it.x)},${dots(it.y)}${field(it)}^FS`), '^PQ1^XZ\n'].join('\n'),
  ).join('')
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

function graphic(bitmap: Bitmap): string {
  const rowBytes = Math.ceil((bitmap[0]?.length ?? 0) / 8)
  const hex = (line: string): string =>
    line.padEnd(rowBytes * 8, '0').replace(/.{4}/g, (bits) => parseInt(bits, 2).toString(16).toUpperCase())
  // A colon repeats the line before.
  const data = bitmap.map((line, index) => (line === bitmap[index - 1] ? ':' : hex(line))).join('')
  const bytes = rowBytes * bitmap.length
  return `^GFA,${bytes},${bytes},${rowBytes},${data}`
}
