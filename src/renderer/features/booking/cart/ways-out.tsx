import { CalendarOutlined, SwapOutlined } from '@ant-design/icons'
import { Button, Popconfirm } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ArticleRef } from '@shared/api/catalog'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { QueryState } from '@renderer/ui/basics/query-state'

interface WaysOutProps {
  eventId: number
  articleId: number
  wanted: number
  short: number
  isOpenAtFirst: boolean
  onReplace: (article: ArticleRef, amount: number) => void
}

/** What could be booked instead of the pieces that lack, and when everything would be free. */
export function WaysOut({
  eventId,
  articleId,
  wanted,
  short,
  isOpenAtFirst,
  onReplace,
}: WaysOutProps): ReactNode {
  const { t } = useTranslation('booking')
  const dates = useDates()
  const [isAsked, setIsAsked] = useState(false)
  const isOpen = isAsked || isOpenAtFirst
  const params = { id: eventId }
  const query = useApiQuery('GET events/{id}/alternatives', {
    params,
    query: { article_id: articleId, amount: wanted },
    enabled: isOpen,
    keepPrevious: true,
    quiet: true,
  })
  const move = useApiMutation('PUT events/{id}', { params })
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
          {ways.articles.length > 0 && <span>{t('shortage.instead')}</span>}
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
              onConfirm={() => move.mutate({ body: moved })}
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
