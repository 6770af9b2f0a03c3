import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { hasDeparted } from '@shared/events/status'
import { sortBy, sum } from '@shared/iterables'
import { outOf, settledOf } from '@shared/stock/moves'
import { pathOf } from '@renderer/desk/core/job'
import { useStock } from '@renderer/station/use-station'
import { useDates } from '@renderer/text/dates'
import { DeskLayout } from './frame/desk-layout'
import { DeskList } from './frame/desk-list'

function EventsOut(): ReactNode {
  const { t } = useTranslation('desk')
  const dates = useDates()
  const now = Date.now()
  const events = [...(useStock()?.events.values() ?? [])].filter(
    ({ status, start_at, lines }) =>
      status === 'returning' ||
      ((hasDeparted(status) || start_at < now) && lines.some((line) => outOf(line) > 0)),
  )
  return (
    <DeskList label={t('truck.out')} hasHeading empty={events.length === 0 && t('truck.nothingOut')}>
      <ul>
        {sortBy(events, (event) => [event.window_end]).map(({ id, name, window_end, lines }) => {
          const [back, total] = [sum(lines, settledOf), sum(lines, (line) => line.packed)]
          return (
            <li key={id} className={back === total ? 'line-row complete' : 'line-row'}>
              <div className="desk-row-text">
                <Link to={pathOf({ eventId: id, mode: 'return' })}>{name}</Link>
                <small className={window_end < now && back < total ? 'line-warning' : undefined}>
                  {t('truck.due', { when: dates.dateTime(window_end) })}
                </small>
              </div>
              <progress aria-hidden max={total || 1} value={back} />
              <span className="line-count">{`${back} / ${total}`}</span>
            </li>
          )
        })}
      </ul>
    </DeskList>
  )
}

/** For a mixed truck: each scan credits whoever has the gear, and says where it goes. */
export default function ReturnPage(): ReactNode {
  const { t } = useTranslation('desk')
  return (
    <DeskLayout title={t('mode.return')} subtitle={t('truck.subtitle')}>
      <EventsOut />
    </DeskLayout>
  )
}
