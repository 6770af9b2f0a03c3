import { Pagination, Timeline } from 'antd'
import type { TFunction } from 'i18next'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { HistoryEntry } from '@shared/api/events'
import { useApiQuery } from '@renderer/api/use-api'
import { useDates } from '@renderer/text/dates'
import { describeTripEntry } from '@renderer/text/trip-text'
import { whoText } from '@renderer/text/who-text'
import { QueryState } from '@renderer/ui/basics/query-state'

const PER_PAGE = 12

interface Detail {
  to?: string
  is_declined?: boolean
  reason?: string
  count?: number
  fields?: string[]
  values?: { field: string; from: string; to: string }[]
  changes?: { name: string; from: number; to: number }[]
}

/** A headline, and the lines under it. */
function describe(entry: HistoryEntry, t: TFunction, dateTime: (instant: string) => string): string[] {
  const { to, is_declined, reason, count, fields = [], values = [], changes = [] } = entry.detail as Detail
  if (entry.kind === 'status') return [t(is_declined ? 'declined' : `desk:status.${to}`), reason ?? '']
  const { document_kind, number } = entry.detail
  if (document_kind)
    return [
      t(`documents:history.${entry.kind}`, {
        ...entry.detail,
        document: `${t(`documents:kind.${document_kind}`)} ${number}`,
      }),
    ]
  const { step, attachment, name, role } = entry.detail
  if (attachment) return [t(`history.attachment.${step}`), String(attachment)]
  if (entry.kind === 'assignment')
    return [t(`history.assignment.${step}`), [name, role].filter(Boolean).join(', ')]
  const labelOf = (field: string): string => t([`field.${field}`, `dates.${field}`])
  return [
    t([`history.${entry.kind}`, 'history.changed'], { count }),
    fields
      .filter((field) => !values.some((value) => value.field === field))
      .map(labelOf)
      .join(', '),
    ...values.map(({ field, from, to }) => {
      const show = (value: string): string => (field.endsWith('_at') ? dateTime(value) : value || '–')
      if (!from) return `${labelOf(field)}: ${show(to)}`
      return t('history.amount', { name: labelOf(field), from: show(from), to: show(to) })
    }),
    ...changes.map((change) => t('history.amount', change)),
  ]
}

export function EventHistory({ eventId }: { eventId: number }): ReactNode {
  const { t } = useTranslation('booking')
  const dates = useDates()
  const [page, setPage] = useState(1)
  const query = useApiQuery('GET events/{id}/history', {
    params: { id: eventId },
    query: { page, per_page: PER_PAGE },
    keepPrevious: true,
  })
  function itemOf(entry: HistoryEntry): { key: number; content: ReactNode } {
    const [headline, ...lines] =
      describeTripEntry(entry, dates.dateTime) ?? describe(entry, t, dates.dateTime)
    const content = (
      <>
        <strong>{headline}</strong>
        <div className="plain-text">{lines.filter(Boolean).join('\n')}</div>
        <small className="muted">
          {[dates.dateTime(entry.created_at), whoText(entry.user, entry)].filter(Boolean).join(' · ')}
        </small>
      </>
    )
    return { key: entry.id, content }
  }
  return (
    <section className="panel">
      <h2>{t('history.title')}</h2>
      <QueryState query={query}>
        {({ data, meta }) => (
          <>
            <Timeline items={data.map(itemOf)} />
            <Pagination
              simple
              hideOnSinglePage
              showSizeChanger={false}
              current={page}
              pageSize={PER_PAGE}
              total={meta.total}
              onChange={setPage}
            />
          </>
        )}
      </QueryState>
    </section>
  )
}
