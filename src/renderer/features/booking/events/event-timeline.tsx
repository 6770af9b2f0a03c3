import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { phasesOf, type EventDates } from '@shared/events/dates'
import { useDates } from '@renderer/text/dates'

/** The event's phases as one bar, and under it the time for which the gear is held. */
export function EventTimeline({ dates }: { dates: EventDates }): ReactNode {
  const { t } = useTranslation('booking')
  const { period } = useDates()
  return (
    <figure className="event-timeline">
      <div>
        {phasesOf(dates).map(({ phase, from, to }) => (
          <span
            key={phase}
            data-phase={phase}
            style={{ flexGrow: to - from }}
            title={`${t(`phase.${phase}`)}: ${period(from, to)}`}
          >
            {t(`phase.${phase}`)}
          </span>
        ))}
      </div>
      <figcaption className="muted">
        {t('dates.window', { period: period(dates.shipment_to_start_at, dates.shipment_from_end_at) })}
      </figcaption>
    </figure>
  )
}
