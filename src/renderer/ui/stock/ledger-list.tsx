// The moves of an article, a piece or a place, newest first.
import type { TFunction } from 'i18next'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiQuery } from '@shared/api/api'
import type { Move } from '@shared/api/stock'
import { useDates } from '@renderer/text/dates'
import { placeText } from '@renderer/text/place-text'
import { DialogList } from '../list/dialog-list'
import { RecordList, type Column } from '../list/record-list'
import { gearText } from './gear-text'
import { PlaceLink } from './links'

type MoveQuery = ApiQuery<'GET moves'>

/** An article's or a piece's own history need not name the article in every row. */
function whatOf(move: Move, query: MoveQuery, t: TFunction): string {
  if (query?.packable_id) return gearText(move)
  if (move.container) return t('inCase', { name: placeText(move.container) })
  return move.entity_code ?? t('stock:pieces', { count: move.amount })
}

function whyOf({ reason, supplier }: Move, t: TFunction): string {
  if (supplier && reason !== 'undo')
    return t(reason === 'receipt' ? 'supply:ledger.came' : 'supply:ledger.went', supplier)
  return t(`reason.${reason}`, { defaultValue: reason })
}

function whoOf({ user, api_key, via_user, station_name }: Move, t: TFunction): (string | null)[] {
  const sender = via_user ?? (user && api_key)
  return [user?.name ?? api_key?.name ?? t('system'), sender && t('via', sender), station_name]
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

export function LedgerList({ query }: { query: MoveQuery }): ReactNode {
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
        { title: t('why'), render: (move) => cell([whyOf(move, t), move.note]) },
        { title: t('what'), render: (move) => whatOf(move, query, t) },
        ...placeColumns(t),
        { title: t('who'), render: (move) => cell(whoOf(move, t)) },
      ]}
    />
  )
}

/** The same in four columns, as a dialog has no room for six. */
export function DialogLedgerList({ query }: { query: MoveQuery }): ReactNode {
  const { t } = useTranslation('ledger')
  return (
    <DialogList
      route="GET moves"
      query={query}
      empty={t('empty')}
      columns={[
        { title: t('whenAndWho'), render: (move) => cell([<Time move={move} />, ...whoOf(move, t)]) },
        { title: t('what'), render: (move) => cell([whyOf(move, t), whatOf(move, query, t), move.note]) },
        ...placeColumns(t),
      ]}
    />
  )
}
