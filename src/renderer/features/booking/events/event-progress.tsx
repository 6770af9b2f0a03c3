import { Progress } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Event } from '@shared/api/events'
import { hasDeparted, type EventStatus } from '@shared/events/status'

interface ProgressProps {
  status: EventStatus
  counts: Pick<Event['totals'], 'booked' | 'packed' | 'out'>
}

/** How much is packed; after departure, how much of that is accounted for again. */
export function EventProgress({ status, counts: { booked, packed, out } }: ProgressProps): ReactNode {
  const { t } = useTranslation('booking')
  if (packed === 0 && ['draft', 'requested', 'cancelled', 'closed'].includes(status))
    return <span className="event-progress muted">{t('progress.booked', { count: booked })}</span>
  const isComingBack = hasDeparted(status) && packed > 0
  const [done, total] = isComingBack ? [packed - out, packed] : [packed, booked]
  const text = t(isComingBack ? 'progress.settled' : 'progress.packed', { done, total })
  return (
    <div className="event-progress">
      {text}
      <Progress
        aria-label={text}
        size="small"
        showInfo={false}
        percent={total && Math.floor((done / total) * 100)}
      />
    </div>
  )
}
