import { CalendarOutlined, SwapOutlined } from '@ant-design/icons'
import { Button, Popconfirm } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ArticleRef } from '@shared/api/catalog'
import type { Alternatives, AlternativesQuery } from '@shared/api/availability'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { QueryState } from '@renderer/ui/basics/query-state'

interface WaysOutProps {
  eventId: number
  articleId: number
  wanted: number
  short: number
  isOpenAtFirst: boolean
  /** The bundle that asked for them, and the article in it that lacks. */
  bundle?: Pick<AlternativesQuery, 'collection_id' | 'collection_amount'>
  replaces?: string
  onReplace: (article: ArticleRef, amount: number) => void
  onMoved?: () => void
}

/** What could be booked instead of the pieces that lack, and when everything would be free. */
export function WaysOut({
  eventId,
  articleId,
  wanted,
  short,
  isOpenAtFirst,
  bundle,
  replaces,
  onReplace,
  onMoved,
}: WaysOutProps): ReactNode {
  const { t } = useTranslation('booking')
  const dates = useDates()
  const [isAsked, setIsAsked] = useState(false)
  const isOpen = isAsked || isOpenAtFirst
  const params = { id: eventId }
  const query = useApiQuery('GET events/{id}/alternatives', {
    params,
    query: { article_id: articleId, amount: wanted, ...bundle },
    enabled: isOpen,
    keepPrevious: true,
    quiet: true,
  })
  const event = useApiQuery('GET events/{id}', { params, staleTime: Infinity }).data
  const move = useApiMutation('PUT events/{id}', { params, onSuccess: onMoved })
  /** A date that follows its neighbour goes on doing so. */
  const moveTo = (moved: Alternatives['dates'][number]): void => {
    const entered = Object.fromEntries(
      Object.entries(moved).filter(([name]) => event?.entered_dates.some((it) => it === name) ?? true),
    )
    move.mutate({ body: { ...entered, exact_dates: true } })
  }
  if (!isOpen) {
    return (
      <Button type="link" className="inline-link" onClick={() => setIsAsked(true)}>
        {t('shortage.show')}
      </Button>
    )
  }
  return (
    <QueryState query={query}>
      {(ways) => (
        <div className="ways-out">
          {ways.articles.length > 0 && (
            <span>{t(replaces ? 'shortage.insteadOf' : 'shortage.instead', { name: replaces })}</span>
          )}
          {ways.articles.map(({ article, available }) => (
            <Button
              key={article.id}
              icon={<SwapOutlined aria-hidden />}
              onClick={() => onReplace(article, Math.min(short, available))}
            >
              {t('cart.times', { amount: Math.min(short, available), name: article.name })}
            </Button>
          ))}
          <span>{t(ways.dates.length > 0 ? 'shortage.otherDates' : 'shortage.noDates')}</span>
          {ways.dates.map((moved) => (
            <Popconfirm
              key={moved.start_at}
              title={t('shortage.moveQuestion')}
              okText={t('shortage.move')}
              onConfirm={() => moveTo(moved)}
            >
              <Button icon={<CalendarOutlined aria-hidden />}>
                {dates.inZone(moved.start_at).weekdayShort} {dates.period(moved.start_at, moved.end_at)}
              </Button>
            </Popconfirm>
          ))}
        </div>
      )}
    </QueryState>
  )
}
