import { Tag } from 'antd'
import type { TFunction } from 'i18next'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import type { EventStatus } from '@shared/events/status'

const COLOURS: Partial<Record<EventStatus, string>> = {
  requested: 'warning',
  confirmed: 'success',
  packing: 'processing',
  shipping: 'processing',
  returning: 'processing',
}

export function statusText(
  { status, is_declined, kind }: Pick<Event, 'status' | 'is_declined' | 'kind'>,
  t: TFunction,
): string {
  return t(is_declined ? 'booking:declined' : `desk:status.${status}`, { context: kind })
}

export function StatusTag({
  event,
}: {
  event: Pick<Event, 'status' | 'is_declined' | 'is_overdue' | 'kind'>
}): ReactNode {
  const { t } = useTranslation('booking')
  return (
    <span>
      <Tag variant="outlined" color={event.is_declined ? 'error' : COLOURS[event.status]}>
        {statusText(event, t)}
      </Tag>{' '}
      {event.is_overdue && (
        <Tag variant="outlined" color="error">
          {t('overdue')}
        </Tag>
      )}
    </span>
  )
}
