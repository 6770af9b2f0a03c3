import { Tag } from 'antd'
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

export function StatusTag({ event }: { event: Pick<Event, 'status' | 'is_overdue'> }): ReactNode {
  const { t } = useTranslation('booking')
  return (
    <span>
      <Tag variant="outlined" color={COLOURS[event.status]}>
        {t(`desk:status.${event.status}`)}
      </Tag>{' '}
      {event.is_overdue && (
        <Tag variant="outlined" color="error">
          {t('overdue')}
        </Tag>
      )}
    </span>
  )
}
