import type { ArticleState } from '../api/replica'
import { isFitCode } from '../codes/fit-code'
import { drawFrom, takeableLots } from './pick-lots'
import { refusal, type Plan, type Situation, type Subject } from './plan'

/** A new label goes onto one uncoded piece, which stays where it is. `owner` is what has that code already. */
export function ruleOnLabel(
  situation: Situation,
  code: string,
  article: ArticleState,
  owner: Subject | null,
): Plan {
  if (owner?.kind === 'piece' && owner.article.id === article.id) return refusal('duplicate')
  if (owner) return refusal('not_packable', { cause: 'code_taken' })
  if (!isFitCode(code)) return refusal('not_packable', { cause: 'unfit_code' })
  const { from } = situation
  const lots = takeableLots(situation, article).filter((lot) => !from || lot.place === from)
  const steps = drawFrom(article.id, lots, 1, (lot) => lot.place)
  return steps.length > 0 ? { result: 'done', steps } : refusal('no_stock', { cause: 'nothing_to_label' })
}
