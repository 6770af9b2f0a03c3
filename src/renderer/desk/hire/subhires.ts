// A station knows a sub-hire from its lines, which travel with their articles.
import type { ArticleState, HireState } from '@shared/api/replica'
import { groupBy } from '@shared/iterables'
import { owedOf } from '@shared/subhires/status'
import type { Replica } from '@renderer/station/replica'
import type { HireMode } from '../core/job'

export type HireLine = HireState & { article: ArticleState }

/** All that are not closed, by id. */
export function subhiresIn(stock: Replica): Map<number, HireLine[]> {
  const lines = [...stock.articles.values()].flatMap(
    (article) => article.hires?.map((hire) => ({ ...hire, article })) ?? [],
  )
  return groupBy(
    lines.sort((a, b) => a.article.name.localeCompare(b.article.name)),
    (line) => line.subhire_id,
  )
}

export function linesOf(stock: Replica, subhireId: number | undefined): HireLine[] {
  return subhiresIn(stock).get(subhireId ?? 0) ?? []
}

/** How many of a line are still to scan. */
export function openOf(line: HireState, mode: HireMode): number {
  return mode === 'hire_in' ? Math.max(0, line.amount - line.received) : owedOf(line)
}
