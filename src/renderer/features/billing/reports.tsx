import './reports.css'
import { DownloadOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Button, Dropdown, Select, Table } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Report } from '@shared/api/reports'
import { REPORTS, type ReportName } from '@shared/money/report-names'
import { dayAfter, dayOf } from '@shared/care/days'
import { EXPORT_FORMATS, type ExportFormat } from '@shared/exports'
import { sum } from '@shared/iterables'
import { download } from '@renderer/api/api'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { isDay } from '@renderer/text/day-and-time-text'
import { figureText, moneyText } from '@renderer/text/money-text'
import { QueryState } from '@renderer/ui/basics/query-state'
import { DayInput } from '@renderer/ui/form/day-and-time-input'
import { useListState } from '@renderer/ui/list/use-list-state'

type Row = Report['rows'][number]
type Column = Report['columns'][number]

const PER_PAGE = 25

function cellText(cell: Row[number] | undefined, { type }: Column, currency: string): string {
  if (typeof cell !== 'number') return cell ?? '–'
  return type === 'cents' ? moneyText(cell, currency) : `${figureText(cell)}${type === 'percent' ? ' %' : ''}`
}

function monthText(month: string, language: string): string {
  return new Date(month).toLocaleDateString(language, { month: 'long', year: 'numeric', timeZone: 'UTC' })
}

/** A table whose second column is also a bar chart. */
function ReportTable({
  report: { columns, rows, currency },
  name,
}: {
  report: Report
  name: ReportName
}): ReactNode {
  const { t, i18n } = useTranslation('money')
  const most = rows.reduce((largest, row) => Math.max(largest, Number(row[1])), 0)
  // Elsewhere a further column may hold prices of one piece, whose sum means nothing.
  const isSummed = (at: number): boolean => at === 1 || name === 'stock_on_day'
  const totals = columns.flatMap(({ title, type }, at) =>
    type === 'cents' && isSummed(at) ? { title, cents: sum(rows, (row) => Number(row[at] ?? 0)) } : [],
  )
  const figures = columns.map((column, at) => ({
    title: column.title,
    align: column.type === 'text' ? undefined : ('right' as const),
    className: column.type === 'text' ? undefined : 'code',
    render: (_: unknown, { row }: { row: Row }) =>
      name === 'revenue_by_month' && at === 0
        ? monthText(String(row[at]), i18n.language)
        : cellText(row[at], column, currency),
  }))
  const bar = {
    title: <span className="visually-hidden">{t('reports.chart')}</span>,
    width: '24%',
    responsive: ['sm' as const],
    render: (_: unknown, { row }: { row: Row }) => (
      <div
        className="report-bar"
        style={{ width: `${(100 * Math.max(0, Number(row[1]))) / (most || 1)}%` }}
      />
    ),
  }
  return (
    <>
      {totals.length > 0 && rows.length > 0 && (
        <p className="row report-totals">
          {totals.map(({ title, cents }) => (
            <span key={title}>
              {t('reports.total', { title })} <strong>{moneyText(cents, currency)}</strong>
            </span>
          ))}
        </p>
      )}
      <Table
        size="small"
        scroll={{ x: true }}
        dataSource={rows.map((row, key) => ({ key, row }))}
        columns={[...figures.slice(0, 2), bar, ...figures.slice(2)]}
        locale={{ emptyText: t('reports.empty') }}
        pagination={{ pageSize: PER_PAGE, hideOnSinglePage: true, showSizeChanger: false }}
      />
    </>
  )
}

function exportReport(
  { columns, rows, currency }: Report,
  title: string,
  format: ExportFormat,
): Promise<void> {
  const units: Partial<Record<Column['type'], string>> = { cents: ` (${currency})`, percent: ' (%)' }
  const table = {
    header: columns.map((column) => column.title + (units[column.type] ?? '')),
    rows: rows.map((row) =>
      row.map((cell, at) => (columns[at]?.type === 'cents' && cell ? Number(cell) / 100 : cell)),
    ),
  }
  return download('POST exports', { query: { format, title }, body: new Blob([JSON.stringify(table)]) })
}

export function Reports(): ReactNode {
  const { t } = useTranslation('money')
  const { zone } = useDates()
  const state = useListState()
  const [today] = useState(() => dayOf(Date.now(), zone))
  const name = REPORTS.find((it) => it === state.get('report')) ?? 'revenue_by_month'
  const dayIn = (key: string, usual: string): string => [state.get(key) ?? ''].find(isDay) ?? usual
  const period = {
    from: dayIn('from', `${dayAfter(today, { months: -11 }).slice(0, 8)}01`),
    to: dayIn('to', today),
  }
  const asked = ({ value_by_warehouse: [], stock_on_day: ['to'] } as Record<string, (keyof typeof period)[]>)[
    name
  ] ?? ['from', 'to']
  const query = useApiQuery('GET reports', {
    query: { name, ...period, ...(!asked.includes('from') && { from: period.to }) },
    quiet: true,
  })
  const title = t(`reports.name.${name}`)
  const save = useMutation({
    mutationFn: async (format: ExportFormat) => query.data && exportReport(query.data, title, format),
  })
  return (
    <div className="panel">
      <div className="list-toolbar">
        <Select
          className="report-choice"
          aria-label={t('reports.title')}
          value={name}
          onChange={(report) => state.set({ report })}
          options={REPORTS.map((value) => ({ value, label: t(`reports.name.${value}`) }))}
        />
        {asked.map((key) => {
          const label = t(asked.length > 1 ? `booking:filter.${key}` : 'reports.on')
          return (
            <DayInput
              key={key}
              className="report-day"
              prefix={<span className="muted">{label}</span>}
              aria-label={label}
              value={period[key]}
              onChange={(day) => isDay(day) && state.set({ [key]: day })}
            />
          )
        })}
        <Dropdown
          trigger={['click']}
          disabled={!query.data?.rows.length}
          menu={{
            items: EXPORT_FORMATS.map((key) => ({
              key,
              label: t(`exports:${key}`),
              onClick: () => save.mutate(key),
            })),
          }}
        >
          <Button className="push-right" icon={<DownloadOutlined aria-hidden />} loading={save.isPending}>
            {t('exports:export')}
          </Button>
        </Dropdown>
      </div>
      <p className="muted">{t(`reports.hint.${name.startsWith('revenue') ? 'revenue' : name}`)}</p>
      <QueryState query={query}>{(report) => <ReportTable report={report} name={name} />}</QueryState>
    </div>
  )
}
