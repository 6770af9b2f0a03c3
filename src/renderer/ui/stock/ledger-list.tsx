// The moves of an article, a piece or a place, newest first.
import type { TFunction } from 'i18next'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiQuery } from '@shared/api/api'
import type { Move } from '@shared/api/stock'
import { useDates } from '../dates'
import { DialogList } from '../list/dialog-list'
import { RecordList, type Column } from '../list/record-list'
import { gearText } from './gear-text'
import { PlaceLink } from './links'

interface LedgerListProps {
  query: ApiQuery<'GET moves'>
}

function linesOf(move: Move, t: TFunction): Record<'why' | 'what' | 'who', ReactNode[]> {
  const { reason, note, article, container, user, api_key, via_user, station_name } = move
  return {
    why: [t(`reason.${reason}`, { defaultValue: reason }), note],
    what: [gearText(move), article && container && t('inCase', { code: container.code })],
    who: [user?.name ?? api_key?.name ?? t('system'), via_user && t('via', via_user), station_name],
  }
}

/** The notes are texts, and follow in grey. */
function cell([main, ...notes]: ReactNode[]): ReactNode {
  return (
    <>
      <div>{main}</div>
      <div className="muted plain-text">{notes.filter(Boolean).join(' · ')}</div>
    </>
  )
}

function Time({ move }: { move: Move }): ReactNode {
  return <span className="code">{useDates().dateTime(move.happened_at)}</span>
}

function placeColumns(t: TFunction): Column<Move>[] {
  return (['from', 'to'] as const).map((end) => ({
    title: t(end),
    render: ({ [end]: place }) => (place ? <PlaceLink place={place} /> : '–'),
  }))
}

export function LedgerList({ query }: LedgerListProps): ReactNode {
  const { t } = useTranslation('ledger')
  return (
    <RecordList
      route="GET moves"
      query={query}
      urlPrefix="moves_"
      searchable={false}
      empty={t('empty')}
      columns={[
        { title: t('when'), render: (move) => <Time move={move} /> },
        { title: t('why'), render: (move) => cell(linesOf(move, t).why) },
        { title: t('what'), render: (move) => cell(linesOf(move, t).what) },
        ...placeColumns(t),
        { title: t('who'), render: (move) => cell(linesOf(move, t).who) },
      ]}
    />
  )
}

/** The same in four columns, as a dialog has no room for six. */
export function DialogLedgerList({ query }: LedgerListProps): ReactNode {
  const { t } = useTranslation('ledger')
  const whatAndWhy = (move: Move): ReactNode => {
    const {
      why: [reason, note],
      what,
    } = linesOf(move, t)
    return cell([reason, ...what, note])
  }
  return (
    <DialogList
      route="GET moves"
      query={query}
      empty={t('empty')}
      columns={[
        { title: t('whenAndWho'), render: (move) => cell([<Time move={move} />, ...linesOf(move, t).who]) },
        { title: t('what'), render: whatAndWhy },
        ...placeColumns(t),
      ]}
    />
  )
}
