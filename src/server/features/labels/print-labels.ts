import type { LabelContent, LabelDesign, LabelMark } from '@shared/api/label-design'
import type { LabelOrder, LabelPrinter } from '@shared/api/labels'
import { distinct } from '@shared/iterables'
import { LABEL_LIMITS } from '@shared/label-options'
import { ApiError, refuse } from '@server/base/errors'
import type { Call } from '@server/base/http/call'
import { readFirmHead } from '@server/base/settings/firm-identity'
import { translate } from '@server/base/translate'
import { readUpload } from '@server/base/uploads/uploads'
import { freshCodes } from '@server/ledger/codes/fresh-codes'
import { labelContents } from './label-contents'
import type { LabelJob } from './lay-out-label'
import { findPrinter } from './printers'
import { sendToPrinter } from './send-to-printer'
import { findTemplate, requireSound } from './templates'

type OrderCall<Extra> = Call<unknown, unknown, LabelOrder & Extra>

async function designOf({ db, body }: OrderCall<unknown>, printer?: LabelPrinter): Promise<LabelDesign> {
  const design = body.template_id ? await findTemplate(db, body.template_id) : body.design
  if (!design) throw refuse('fields:required', {}, 'template_id')
  if (printer && design.sheet) throw refuse('labels:sheet_on_roll')
  return { ...design, dpi: printer?.dpi ?? design.dpi }
}

function checkCount(count: number): void {
  if (count === 0) throw refuse('labels:nothing_to_print')
  if (count > LABEL_LIMITS.perJob) throw refuse('labels:too_many', { max: LABEL_LIMITS.perJob })
}

const unusedLabel = (code: string): LabelContent => ({ code, name: '', detail: '' })

async function jobOf(call: OrderCall<unknown>, printer?: LabelPrinter): Promise<LabelJob> {
  const { copies, unused = 0 } = call.body
  const design = requireSound(await designOf(call, printer))
  const contents = await labelContents(call.db, call.body)
  checkCount((contents.length + unused) * copies)
  const codes = await freshCodes(call.db, 'Piece', unused)
  const labels = [...contents, ...codes.map(unusedLabel)].flatMap((content) =>
    Array<LabelContent>(copies).fill(content),
  )
  const { firm, logo } = await readFirmHead(call.db)
  return { design, labels, firm, logo: (await readUpload(call.db, logo))?.bytes ?? null }
}

const NAMED_LETTERS = 12

/** Each letter that any of the labels shows, once. */
function lettersOn({ elements }: LabelDesign, contents: LabelContent[], firm: string): string {
  const texts = elements.flatMap((element) =>
    element.type === 'text'
      ? contents.map((content) => ({ ...content, firm, fixed: element.text ?? '' })[element.field])
      : [],
  )
  return distinct(texts.join('')).join('')
}

export async function previewLabel(
  call: OrderCall<{ printer_id?: number }>,
): Promise<{ count: number; marks: LabelMark[]; problem: string | null; notice?: string }> {
  const { printer_id, copies, unused = 0 } = call.body
  const contents = await labelContents(call.db, call.body)
  const count = (contents.length + unused) * copies
  let marks: LabelMark[] = []
  try {
    const design = await designOf(call, printer_id ? await findPrinter(call.db, printer_id) : undefined)
    checkCount(count)
    const labels = contents.length
      ? contents.slice(0, 1)
      : (await freshCodes(call.db, 'Piece', 1)).map(unusedLabel)
    const { firm } = await readFirmHead(call.db)
    const preview = await call.app.runJob('labelPreview', {
      letters: lettersOn(design, contents, firm),
      design,
      labels,
      firm,
      logo: null,
    })
    marks = preview.marks
    if (preview.refusal) throw new ApiError(422, preview.refusal)
    requireSound(design)
    const letters = preview.unprintable.slice(0, NAMED_LETTERS).join(' ')
    const notice = letters ? translate(call.language, 'labels:unprintable', { letters }) : undefined
    return { count, marks, problem: null, notice }
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 422) throw error
    return { count, marks, problem: translate(call.language, error.reason.key, error.reason.params) }
  }
}

export async function labelsAsPdf(
  call: OrderCall<{ first_position: number; turned: boolean }>,
): Promise<Uint8Array> {
  const job = await jobOf(call)
  const { sheet } = job.design
  const firstPosition = sheet ? call.body.first_position : 1
  const max = sheet ? sheet.columns * sheet.rows : 1
  if (firstPosition > max) throw refuse('fields:at_most', { max }, 'first_position')
  return call.app.runJob('labelPdf', {
    ...job,
    firstPosition,
    isTurned: call.body.turned,
    title: translate(call.language, 'labels:title'),
  })
}

export async function sendLabels(call: OrderCall<{ printer_id: number }>): Promise<{ sent: number }> {
  const printer = await findPrinter(call.db, call.body.printer_id)
  const job = await jobOf(call, printer)
  const delivery = await sendToPrinter(printer, await call.app.runJob('labelZpl', job))
  if (delivery !== 'sent')
    throw new ApiError(502, { key: `labels:printer_${delivery}`, params: { name: printer.name } })
  return { sent: job.labels.length }
}
