import './events.css'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Event } from '@shared/api/events'
import { isEditableByCustomer } from '@shared/events/status'
import { useDates } from '@renderer/text/dates'
import { StatusTag } from './status-tag'

/** An event in a list that also fits a phone. */
export function EventCard({ event }: { event: Event }): ReactNode {
  const dates = useDates()
  const path = isEditableByCustomer(event.status) ? '/events/cart' : '/events'
  return (
    <div className="event-card">
      <Link to={`${path}/${event.id}`}>{event.name}</Link> <StatusTag event={event} />
      <div data-note className="muted">
        {dates.period(event.start_at, event.end_at)}
      </div>
    </div>
  )
}
