import type { LabelMark } from '@shared/api/label-design'
import { ApiError, type Message } from '@server/base/errors'
import { Canvas } from '@server/base/pdf/canvas'
import { type LabelJob, layOutLabels } from './lay-out-label'

/** A code that does not fit is left out, so that the designer still shows the rest beside the reason. */
export async function labelPreview(
  job: LabelJob & { letters: string },
): Promise<{ marks: LabelMark[]; refusal?: Message; unprintable: string[] }> {
  const canvas = await Canvas.open('')
  const marks: LabelMark[] = []
  let refusal: Message | undefined
  for (const element of job.design.elements) {
    try {
      marks.push(
        ...[...layOutLabels({ ...job, design: { ...job.design, elements: [element] } }, canvas)].flat(),
      )
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      refusal ??= error.reason
    }
  }
  return { marks, refusal, unprintable: canvas.unprintable(job.letters) }
}
