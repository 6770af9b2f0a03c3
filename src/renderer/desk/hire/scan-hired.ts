// What a scan means at a sub-hire's desk.
import type { PlaceState } from '@shared/api/replica'
import type { Subject } from '@shared/scans/plan'
import { holderOf, isAway } from '@shared/stock-view/place-tree'
import type { Desk } from '../core/desk'
import { nameOf, text } from '../core/wording'
import { handBackHired } from './hand-back-hired'
import { receiveHired } from './receive-hired'
import { linesOf, openOf } from './subhires'

/** A shelf or case says where what comes is put, or where what goes is taken from. */
function choosePlace(desk: Desk, place: PlaceState, isComing: boolean): void {
  const subject = nameOf(place)
  if (isAway(holderOf(desk.stock.places, place.key)))
    return desk.tell({ tone: 'error', title: text('hire.placeIsAway'), subject })
  desk.set(isComing ? { to: place.key } : { from: place.key, isOnlySource: false })
  desk.tell({ tone: 'info', title: text(isComing ? 'place.target' : 'place.source'), subject })
}

export function scanHired(desk: Desk, subject: Subject | null, code: string): void | Promise<void> {
  const { job, amount } = desk.state
  const isComing = job?.mode === 'hire_in'
  const [head, ...others] = linesOf(desk.stock, job?.subhireId)
  if (!head) return desk.tellUnbooked({ tone: 'error', title: text('hire.hasEnded'), subject: code })
  if (subject?.kind === 'place') return choosePlace(desk, subject.place, isComing)

  desk.set({ amount: null })
  if (isComing) return receiveHired(desk, [head, ...others], subject, code, amount ?? 1)
  if (subject) return handBackHired(desk, [head, ...others], subject, amount ?? 1)
  desk.tellUnbooked({ tone: 'error', title: text('result.unknown_code'), subject: code })
}

/** Books all that is still open of the article whose code was scanned last. */
export function restOfHired(desk: Desk): void | Promise<void> {
  const { job, notice } = desk.state
  const line = linesOf(desk.stock, job?.subhireId).find(({ article }) => article.id === notice?.articleId)
  if (!line || !notice?.articleCode) return desk.tell({ tone: 'error', title: text('rest.articleFirst') })
  const amount = job?.mode === 'hire_in' ? openOf(line, 'hire_in') : openOf(line, 'hire_out') - line.labelled
  if (amount <= 0) return desk.tell({ tone: 'info', title: text('hire.noRest'), subject: line.article.name })
  desk.set({ amount })
  return scanHired(desk, { kind: 'article', article: line.article }, notice.articleCode)
}
