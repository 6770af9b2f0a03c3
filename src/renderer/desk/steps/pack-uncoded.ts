import type { ArticleState } from '@shared/api/replica'
import { amountIn } from '@shared/scans/debts'
import { tallyOf } from '@shared/stock-view/stock-view'
import { placeKey } from '@shared/stock/places'
import type { Desk } from '../core/desk'
import { about, text } from '../core/wording'
import { bookScan, placeFields, scanFor } from './book-scan'
import { openEventOf, toPackOf } from './open-event'

/** Pieces for an open case come from the shelf, or lie loose on the event already. Only the person knows which. */
export function packUncoded(desk: Desk, article: ArticleState, code: string): void | Promise<void> {
  const { job, to, fillings } = desk.state
  const scan = scanFor(desk, code, 'pack')
  const event = placeKey('Event', job?.eventId ?? 0)
  const loose = amountIn(article.lots.filter(({ place, condition }) => place === event && condition === 'ok'))
  if (!to || loose < (scan.amount ?? 1)) return bookScan(desk, scan)

  const fromEvent = { ...scan, ...placeFields('from', event), from_only: true }
  const take = (filling: 'stock' | 'event'): Promise<void> => {
    desk.set({ fillings: { ...desk.state.fillings, [article.id]: filling } })
    return bookScan(desk, filling === 'event' ? fromEvent : scan)
  }
  const isWanted = desk.station.judge(scan).verdict.result === 'done'
  const filling = fillings[article.id]
  if (filling === 'event' || (filling === 'stock' && isWanted)) return take(filling)
  const choices = [
    { label: text('fill.event'), run: () => take('event') },
    { label: text('fill.stock'), run: () => take('stock') },
  ]
  desk.set({ amount: null })
  desk.tellUnbooked({
    tone: 'ask',
    title: text('fill.ask'),
    ...about({ kind: 'article', article }, scan.amount),
    details: [text('fill.loose', { count: loose })],
    question: { choices },
  })
}

/** Books all that is still to pack of the article whose code was scanned last. */
export function packRest(desk: Desk): void | Promise<void> {
  const { job, notice } = desk.state
  const { articleId, articleCode, subject } = notice ?? {}
  if (job?.mode !== 'pack' && job?.mode !== 'ship')
    return desk.tell({ tone: 'error', title: text('rest.onlyPacking'), details: [text('rest.amountFirst')] })
  if (!articleId || !articleCode) return desk.tell({ tone: 'error', title: text('rest.articleFirst') })
  const event = openEventOf(desk)
  if (!event) return
  const amount = toPackOf(tallyOf(event, articleId))
  if (amount <= 0) return desk.tell({ tone: 'info', title: text('rest.none'), subject, articleId })
  return bookScan(desk, { ...scanFor(desk, articleCode, 'pack'), amount })
}
