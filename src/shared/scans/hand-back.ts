import type { ArticleState, HireState } from '../api/replica'
import { owedOf } from '../subhires/status'
import { amountIn } from './debts'
import { drawFrom, takeableLots } from './pick-lots'
import type { ItemStep, Situation } from './plan'

export type HandBack =
  | { steps: ItemStep[] }
  /** `count` is how many could go. */
  | { problem: 'more_than_owed' | 'rest_is_labelled' | 'not_in_stock'; count: number }

/** Which uncoded pieces go back to a supplier. Any will do, except in place of one that carries their label. */
export function planHandBack(
  situation: Pick<Situation, 'view' | 'from' | 'warehouse' | 'amount'>,
  article: ArticleState,
  hire: HireState | undefined,
): HandBack {
  const { amount } = situation
  const owed = hire ? owedOf(hire) : 0
  if (!hire || amount > owed) return { problem: 'more_than_owed', count: owed }
  if (amount > owed - hire.labelled)
    return { problem: 'rest_is_labelled', count: Math.max(0, owed - hire.labelled) }
  const lots = takeableLots({ ...situation, isOnlySource: false, to: null }, article)
  if (amountIn(lots) < amount) return { problem: 'not_in_stock', count: amountIn(lots) }
  return { steps: drawFrom(article.id, lots, amount, (lot) => lot.place) }
}
