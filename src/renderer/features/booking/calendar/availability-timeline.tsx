import './calendar.css'
import { Empty, Pagination, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { TimelineRow } from '@shared/api/calendar'
import { dayAfter, dayOf } from '@shared/care/days'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { isDay } from '@renderer/text/day-and-time-text'
import { whereText } from '@renderer/text/where-text'
import { QueryState } from '@renderer/ui/basics/query-state'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { SearchBox } from '@renderer/ui/list/search-box'
import { useListState } from '@renderer/ui/list/use-list-state'
import { useWarehouseFilter, WarehouseFilter } from '@renderer/ui/list/warehouse-filter'
import { DayFilter } from '../events/day-range'
import { DemandDialog, type Cell } from './demand-dialog'
import { StepButtons, type Step } from './step-buttons'

const DAYS = 14
const STEP_DAYS = { prev: -7, next: 7 }
const PER_PAGE = 50
const DAY_AND_MONTH = { day: 'numeric', month: 'numeric' } as const
const SELECTIONS = ['needed', 'short', 'all'] as const

function levelOf({ usable }: TimelineRow, available: number): string {
  if (available < 0) return 'short'
  if (available === usable) return 'untouched'
  return available === 0 ? 'none' : 'some'
}

/** Articles by days: how many are free, and on a click why. */
export function AvailabilityTimeline(): ReactNode {
  const { t } = useTranslation('booking')
  const dates = useDates()
  const state = useListState()
  const [opened, setOpened] = useState<Cell>()
  const [today] = useState(() => dayOf(Date.now(), dates.zone))
  const given = state.get('from') ?? ''
  const from = isDay(given) ? given : today
  const days = Array.from({ length: DAYS }, (_, index) => dates.inZone(from).plus({ days: index }))
  const [q, article_group_id] = [state.get('q'), state.getNumber('group')]
  const only = SELECTIONS.find((name) => name === state.get('only')) ?? (q ? 'all' : 'needed')
  const warehouseId = useWarehouseFilter()
  const query = useApiQuery('GET availability/timeline', {
    query: {
      from,
      days: DAYS,
      q,
      article_group_id,
      warehouse_id: warehouseId,
      only: only === 'all' ? undefined : only,
      page: state.getNumber('page'),
      per_page: PER_PAGE,
    },
    keepPrevious: true,
  })
  const go = (step: Step): void =>
    state.set({ from: step === 'today' ? null : dayAfter(from, { days: STEP_DAYS[step] }) })

  return (
    <div className="panel">
      <div className="list-toolbar">
        <StepButtons onStep={go} />
        <DayFilter name="from" state={state} fallback={today} />
        <SearchBox value={q ?? ''} onSearch={(text) => state.set({ q: text })} />
        <RemoteSelect
          route="GET articlegroups"
          className="list-filter"
          aria-label={t('catalogue.group')}
          placeholder={t('catalogue.group')}
          value={article_group_id}
          onChange={(group?: number) => state.set({ group })}
        />
        <Select
          className="list-filter"
          aria-label={t('timeline.which')}
          value={only}
          onChange={(value) => state.set({ only: value })}
          options={SELECTIONS.map((value) => ({ value, label: t(`timeline.${value}`) }))}
        />
        <WarehouseFilter />
      </div>
      <QueryState query={query}>
        {({ data, meta }) => (
          <div className="stack">
            <div className="timeline-scroller">
              <table className="availability-timeline" aria-busy={query.isPlaceholderData}>
                <thead>
                  <tr>
                    <th scope="col">{t('common:article')}</th>
                    <th scope="col">{t('timeline.stock')}</th>
                    {days.map((day) => (
                      <th key={day.toMillis()} scope="col" data-weekend={day.weekday > 5}>
                        {day.weekdayShort}
                        <br />
                        {day.toLocaleString(DAY_AND_MONTH)}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {data.map((row) => (
                    <tr key={row.article.id}>
                      <th scope="row">
                        {row.article.name}
                        {row.warehouses.length > 0 && (
                          <small className="muted timeline-where">
                            {whereText(t, row.warehouses, warehouseId)}
                          </small>
                        )}
                      </th>
                      <td>{row.usable}</td>
                      {days.map((day, index) => (
                        <td key={index}>
                          <button
                            type="button"
                            data-level={levelOf(row, row.available[index] ?? 0)}
                            onClick={() => setOpened({ article: row.article, day })}
                          >
                            {row.available[index]}
                          </button>
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
              {data.length === 0 && (
                <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t('timeline.empty')} />
              )}
            </div>
            <div className="row">
              <span className="muted">{t('timeline.hint')}</span>
              <Pagination
                hideOnSinglePage
                className="push-right"
                showSizeChanger={false}
                current={meta.page}
                pageSize={PER_PAGE}
                total={meta.total}
                onChange={(page) => state.set({ page })}
              />
            </div>
          </div>
        )}
      </QueryState>
      {opened && <DemandDialog {...opened} warehouseId={warehouseId} onClose={() => setOpened(undefined)} />}
    </div>
  )
}
