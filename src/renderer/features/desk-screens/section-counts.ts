import type { EventState } from '@shared/api/replica'
import { shareOut } from '@shared/events/sections'
import { groupBy, sum } from '@shared/iterables'
import { contentsOf } from '@shared/stock-view/stock-view'
import { placeKey } from '@shared/stock/places'
import type { Replica } from '@renderer/station/replica'

export interface SectionCounts {
  id: number
  name: string
  /** By article. */
  counts: Map<number, { done: number; total: number }>
}

/** What is packed of what each of the event's sections needs. */
export function sectionCounts(stock: Replica, event: EventState): SectionCounts[] {
  const { sections = [], section_cases = [], lines } = event
  const inCases = section_cases.flatMap(({ container_id, section_id }) => {
    const key = placeKey('Container', container_id)
    const isOnEvent = stock.places.get(key)?.parent === placeKey('Event', event.id)
    return isOnEvent
      ? contentsOf(stock, key).map(({ article_id, amount }) => ({ article_id, amount, section_id }))
      : []
  })
  const inCasesOf = groupBy(inCases, (it) => it.article_id)
  const rest = lines.map(({ article_id, packed }) => ({
    article_id,
    amount: Math.max(0, packed - sum(inCasesOf.get(article_id) ?? [], (it) => it.amount)),
  }))
  const shares = shareOut(sections, [...inCases, ...rest])
  return sections.map(({ id, name, needs }) => {
    const counts = new Map(needs.map(({ article_id, amount }) => [article_id, { done: 0, total: amount }]))
    for (const [article, done] of shares.get(id) ?? [])
      counts.set(article, { done, total: counts.get(article)?.total ?? 0 })
    return { id, name, counts }
  })
}
