import type { ArticleState } from '@shared/api/replica'
import type { Booking } from '@renderer/station/station'
import type { Desk } from '../core/desk'
import type { Notice } from '../core/desk-state'
import type { HireMode } from '../core/job'
import { scannedText, text } from '../core/wording'
import { finishHire } from './finish-hire'
import { linesOf, openOf } from './subhires'

/** One scan at a sub-hire's desk: a piece with its supplier's `label`, or an amount of uncoded ones. */
export interface Hired {
  article: ArticleState
  amount: number
  label?: string
}

export function aboutHired({
  article,
  amount,
  label,
}: Hired): Pick<Notice, 'subject' | 'picture' | 'articleId' | 'articleCode'> {
  return {
    subject: scannedText(article.name, label ?? null, amount),
    picture: article.icon,
    articleId: article.id,
    articleCode: label ? undefined : article.code,
  }
}

/** After the last piece, the verdict says that one scan of "confirm" finishes the job. */
export function tellHired(
  desk: Desk,
  mode: HireMode,
  hired: Hired,
  details: string[],
  booked: { booking: Booking; alsoBooked?: Booking[] },
): void {
  const lines = linesOf(desk.stock, desk.state.job?.subhireId)
  const line = lines.find(({ article }) => article.id === hired.article.id)
  const isAll = lines.every((each) => openOf(each, mode) === 0)
  const counts =
    mode === 'hire_in'
      ? { out: line?.received, booked: line?.amount }
      : { out: line?.returned, booked: line?.received }
  desk.tell(
    {
      tone: 'done',
      title: text(`hire.done.${mode}`),
      ...aboutHired(hired),
      details: [...(isAll ? [text(`hire.all.${mode}`)] : []), ...details],
      progress: text('ofBooked', counts),
      question: isAll
        ? { isOffer: true, confirm: { label: text(`hire.finish.${mode}`), run: finishHire } }
        : undefined,
    },
    booked,
  )
}
