import { byArticle, type Amount } from '@shared/care/case-report'
import type { Subject } from '@shared/scans/ruling'
import { nameOf } from '../choose-place'
import { tell, text, type Answer, type Desk } from '../desk-state'

const SHOWN_ARTICLES = 3

/** The part of an answer that says what it is about. */
export function about(subject: Subject, amount = 1): Pick<Answer, 'subject' | 'picture' | 'articleId'> {
  if (subject.kind === 'place') return { subject: nameOf(subject.place), picture: subject.place.icon }
  const { id, name, icon } = subject.article
  const uncoded = amount > 1 ? `${amount} × ${name}` : name
  return {
    subject: subject.kind === 'piece' ? `${subject.piece.code} · ${name}` : uncoded,
    picture: icon,
    articleId: id,
  }
}

export function listAmounts({ stock }: Desk, amounts: Amount[]): string {
  const names = byArticle(amounts).map(
    ({ article_id, amount }) => `${amount} × ${stock.articles.get(article_id)?.name ?? ''}`,
  )
  const shown = names.slice(0, SHOWN_ARTICLES).join(', ')
  return names.length > SHOWN_ARTICLES
    ? `${shown} ${text('more', { count: names.length - SHOWN_ARTICLES })}`
    : shown
}

/** An answer to a scan that changed nothing. It joins the last scans all the same. */
export function tellUnbooked({ station }: Desk, answer: Answer): void {
  tell(answer, { at: station.clock.now, booking: null })
}

export function tellUnknown(desk: Desk, code: string): void {
  tellUnbooked(desk, { tone: 'error', title: text('result.unknown_code'), subject: code })
}
