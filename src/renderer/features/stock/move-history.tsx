import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiQuery } from '@shared/api/api'
import type { Move } from '@shared/api/stock'
import { useDates } from '@renderer/ui/dates'
import { placeText } from '@renderer/ui/place-name'
import { DialogList } from './dialog-list'
import { PlaceLink } from './links'

export function MoveHistory({ query }: { query: Partial<ApiQuery<'GET moves'>> }): ReactNode {
  const { t } = useTranslation('stock')
  const dates = useDates()

  function subjectOf({ article, entity_code, container, amount }: Move): string {
    if (container)
      return query?.packable_id ? placeText(container) : t('history.inCase', { name: placeText(container) })
    if (!query?.packable_id) return entity_code ?? t('pieces', { count: amount })
    return entity_code ? `${article?.name} · ${entity_code}` : `${amount} × ${article?.name}`
  }

  const twoLines = (first: ReactNode, second: ReactNode): ReactNode => (
    <>
      <div>{first}</div>
      <div className="muted">{second}</div>
    </>
  )
  const whoOf = ({ user, via_user, api_key, station_name }: Move): string =>
    [user?.name ?? api_key?.name, via_user && t('history.via', via_user), station_name]
      .filter(Boolean)
      .join(' · ')

  return (
    <DialogList
      route="GET moves"
      query={query}
      empty={t('history.empty')}
      columns={[
        {
          title: t('history.when'),
          render: (move) =>
            twoLines(<span className="code">{dates.dateTime(move.happened_at)}</span>, whoOf(move)),
        },
        {
          title: t('history.what'),
          render: (move) =>
            twoLines(
              t(`ledger:reason.${move.reason}`, move.reason),
              [subjectOf(move), move.note].filter(Boolean).join(' · '),
            ),
        },
        { title: t('history.from'), render: ({ from }) => (from ? <PlaceLink place={from} /> : '–') },
        { title: t('history.to'), render: ({ to }) => (to ? <PlaceLink place={to} /> : '–') },
      ]}
    />
  )
}
