import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { shortageOf } from '@shared/availability/availability'
import { isOverdue, type DatedTally, type Clock } from '@shared/availability/demand'
import { groupBy } from '@shared/iterables'
import { datedTally, supplyWith, type StockView } from '@shared/stock-view/stock-view'
import { getStation, useStation } from '@renderer/station/use-station'

/** They are worked out in a pause, so that no verdict waits for them. */
const PAUSE_MS = 400

function* shortagesOf(view: StockView, eventId: number, clock: Clock): Generator<[number, number, string[]]> {
  const open = new Set(
    view.events
      .get(eventId)
      ?.lines.filter((line) => line.packed < line.booked)
      .map((line) => line.article_id),
  )
  const all = [...view.events.values()].flatMap((event) =>
    event.lines.filter((line) => open.has(line.article_id)).map((line) => datedTally(event, line)),
  )
  for (const [articleId, tallies] of groupBy(all, (tally) => tally.article_id)) {
    const article = view.articles.get(articleId)
    const own = tallies.find((tally) => tally.event_id === eventId) as DatedTally
    const short = article ? shortageOf(supplyWith(article, tallies), own, clock) : 0
    const late = tallies.filter((tally) => tally !== own && isOverdue(tally, clock.now))
    if (short > 0) yield [articleId, short, late.map((tally) => view.events.get(tally.event_id)?.name ?? '')]
  }
}

/** By article: that a line cannot be filled, and which events are late with its gear. */
export function useLineWarnings(eventId: number): Map<number, string> {
  const { t } = useTranslation('desk')
  const version = useStation((station) => station.version)
  const [warnings, setWarnings] = useState(new Map<number, string>())
  useEffect(() => {
    const timer = setTimeout(async () => {
      const { stock, clock } = await getStation()
      const texts = [...(stock ? shortagesOf(stock, eventId, clock) : [])].map(
        ([articleId, count, late]): [number, string] => [
          articleId,
          t(late.length > 0 ? 'list.shortOverdue' : 'list.short', { count, events: late.join(', ') }),
        ],
      )
      setWarnings(new Map(texts))
    }, PAUSE_MS)
    return () => clearTimeout(timer)
  }, [eventId, version, t])
  return warnings
}
