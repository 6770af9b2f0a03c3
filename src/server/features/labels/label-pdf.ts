import type { LabelDesign } from '@shared/api/label-design'
import { A4, MM_PER_POINT } from '@shared/labels/geometry'
import { Canvas } from '@server/base/pdf/canvas'
import { type LabelJob, layOutLabels } from './lay-out-label'

/** A page of the label's own size for each label, or A4 sheets from label `firstPosition` on, counted by row from 1. */
export async function labelPdf(
  job: LabelJob & { title: string; firstPosition: number; isTurned: boolean },
): Promise<Uint8Array> {
  const { design, logo } = job
  const canvas = await Canvas.open(job.title, { keepsPages: false })
  const page = design.sheet ? A4 : design
  const perPage = design.sheet ? design.sheet.columns * design.sheet.rows : 1

  let index = 0
  for (const marks of layOutLabels(job, canvas)) {
    const position = (job.firstPosition - 1 + index) % perPage
    if (index++ === 0 || position === 0) canvas.addPage(page.width, page.height, job)
    const { left, top } = cornerOf(design, position)
    for (const own of marks) {
      const mark = { ...own, x: own.x + left, y: own.y + top }
      if (mark.type === 'code') canvas.code(mark)
      if (mark.type === 'logo' && logo) canvas.image(logo, mark, 'center')
      if (mark.type === 'text') {
        canvas.text(mark.text, mark.x, mark.y, mark.width, { ...mark, size: mark.height / MM_PER_POINT })
      }
    }
  }
  return canvas.finish()
}

function cornerOf({ sheet, width, height }: LabelDesign, position: number): { left: number; top: number } {
  if (!sheet) return { left: 0, top: 0 }
  return {
    left: sheet.left + (position % sheet.columns) * (width + sheet.column_gap),
    top: sheet.top + Math.floor(position / sheet.columns) * (height + sheet.row_gap),
  }
}
