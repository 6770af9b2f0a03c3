// What the planners have changed since packing began. It stands beside the verdicts, so that it swallows no scan.
import type { EventState } from '@shared/api/replica'
import { tallyOf } from '@shared/stock-view/stock-view'
import type { Replica } from '@renderer/station/replica'
import type { Desk } from '../core/desk'
import { text } from '../core/wording'

/** Such as "+4 SM58, unpack 2 subwoofers". Empty if there is nothing to take note of. */
export function lateChangesText(stock: Replica, event: EventState): string {
  const changes = (event.seen ?? []).flatMap(({ article_id, booked: seen }) => {
    const { booked, packed } = tallyOf(event, article_id)
    const name = stock.articles.get(article_id)?.name ?? ''
    if (booked === seen) return []
    if (booked > seen) return text('late.more', { amount: booked - seen, name })
    return packed > booked
      ? text('late.unpack', { amount: packed - booked, name })
      : text('late.fewer', { amount: seen - booked, name })
  })
  return changes.join(', ')
}

export async function noteLateChanges(desk: Desk): Promise<void> {
  const event = desk.stock.events.get(desk.state.job?.eventId ?? 0)
  const changes = event && lateChangesText(desk.stock, event)
  if (!changes) return
  const { id, seen = [] } = event
  const articles = seen.map(({ article_id }) => ({ article_id, booked: tallyOf(event, article_id).booked }))
  await desk.station.request(
    'POST events/{id}/changes-seen',
    { params: { id }, body: { articles } },
    { kind: 'event', id, change: { seen: [] } },
  )
  desk.tell({ tone: 'info', title: text('late.noted'), details: [changes] })
}
