import { FilePdfOutlined } from '@ant-design/icons'
import { Select, Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { DuePiece } from '@shared/api/inspections'
import { download } from '@renderer/api/api'
import { useDates } from '@renderer/text/dates'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { PlaceName } from '@renderer/ui/basics/place-name'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { GearCell } from './gear-cell'

const SPANS = [30, 90, 365]

export function DueList(): ReactNode {
  const { t } = useTranslation('care')
  const dates = useDates()
  const state = useListState()
  const within_days = state.getNumber('days') ?? SPANS[0]

  function dueCell({ inspection_due_at: dueAt, inspection_result }: DuePiece): ReactNode {
    if (!dueAt)
      return (
        <Tag color="error">{t(inspection_result === 'failed' ? 'inspect.failedTag' : 'inspect.never')}</Tag>
      )
    return (
      <>
        {dates.date(dueAt)} {Date.parse(dueAt) < Date.now() && <Tag color="error">{t('overdue')}</Tag>}
      </>
    )
  }

  return (
    <RecordList
      route="GET inspections/due"
      query={{ within_days }}
      empty={t('inspect.empty')}
      filters={
        <Select
          aria-label={t('inspect.span')}
          popupMatchSelectWidth={false}
          value={within_days}
          options={SPANS.map((value) => ({ value, label: t('inspect.within', { days: value }) }))}
          onChange={(days) => state.set({ days })}
        />
      }
      columns={[
        { title: t('gear'), sort: 'article', render: (piece) => <GearCell gear={piece} /> },
        { title: t('inspect.next'), sort: 'due', render: dueCell },
        { title: t('stock:place'), render: ({ packable }) => <PlaceName place={packable} /> },
      ]}
      rowActions={({ id }) => (
        <IconButton
          Icon={FilePdfOutlined}
          label={t('papers:inspections')}
          onClick={() =>
            void download('GET stock/{id}/papers/inspections', { params: { id } }).catch(() => undefined)
          }
        />
      )}
    />
  )
}
