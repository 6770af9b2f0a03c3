import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiQuery } from '@shared/api/api'
import type { Move } from '@shared/api/stock'
import { useDates } from '../dates'
import { RecordList } from '../list/record-list'
import { PlaceName } from '../place-name'

function What({ move }: { move: Move }): ReactNode {
  const { t } = useTranslation('ledger')
  if (!move.article) return <PlaceName place={move.container} />
  const notes = [move.entity_code, move.container && t('inCase', { code: move.container.code })].filter(
    Boolean,
  )
  return (
    <>
      {move.amount} × {move.article.name}
      <div className="muted">{notes.join(' · ')}</div>
    </>
  )
}

function Who({ move }: { move: Move }): ReactNode {
  const { t } = useTranslation('ledger')
  const notes = [move.via_user && t('via', { name: move.via_user.name }), move.station_name].filter(Boolean)
  return (
    <>
      {move.user?.name ?? move.api_key?.name ?? t('system')}
      <div className="muted">{notes.join(' · ')}</div>
    </>
  )
}

/** The moves of an article, a piece or a place, newest first. */
export function LedgerList({ query }: { query: ApiQuery<'GET moves'> }): ReactNode {
  const { t } = useTranslation('ledger')
  const dates = useDates()
  return (
    <RecordList
      route="GET moves"
      query={query}
      urlPrefix="moves_"
      searchable={false}
      empty={t('empty')}
      columns={[
        {
          title: t('when'),
          render: (move) => <span className="code">{dates.dateTime(move.happened_at)}</span>,
        },
        {
          title: t('why'),
          render: (move) => (
            <>
              {t(`reason.${move.reason}`, { defaultValue: move.reason })}
              <div className="muted plain-text">{move.note}</div>
            </>
          ),
        },
        { title: t('what'), render: (move) => <What move={move} /> },
        { title: t('from'), render: (move) => (move.from ? <PlaceName place={move.from} /> : '–') },
        { title: t('to'), render: (move) => (move.to ? <PlaceName place={move.to} /> : '–') },
        { title: t('who'), render: (move) => <Who move={move} /> },
      ]}
    />
  )
}
