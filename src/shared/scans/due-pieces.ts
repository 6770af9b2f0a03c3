import type { PieceState } from '../api/replica'
import { byArticle, reportOn } from '../care/case-report'
import { isDueBy } from '../care/inspections'
import { refusal, type Plan, type Situation, type Subject } from './plan'

/** The pieces, in a case at any depth, that need an inspection before they are back. */
export function dueBefore({ view, clock }: Situation, backAt: number, subject: Subject): PieceState[] {
  const until = Math.max(backAt, clock.now)
  if (subject.kind === 'place') return reportOn(view, subject.place.key, until).due
  return subject.kind === 'piece' && isDueBy(subject.piece, subject.article, until) ? [subject.piece] : []
}

/** Null unless the firm refuses to give out such pieces. */
export function refusalAsDue(situation: Situation, backAt: number, subject: Subject): Plan | null {
  const { articles } = situation.view
  const refused = dueBefore(situation, backAt, subject).filter(
    (piece) => articles.get(piece.article_id)?.refuses_due,
  )
  const problems = byArticle(refused.map(({ article_id }) => ({ article_id, amount: 1 }))).map((item) => ({
    ...item,
    kind: 'inspection_due' as const,
    name: articles.get(item.article_id)?.name ?? '',
  }))
  return problems.length > 0 ? refusal('blocked', { cause: 'inspection_due', problems }) : null
}
