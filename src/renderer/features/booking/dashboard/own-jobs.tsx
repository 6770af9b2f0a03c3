import './dashboard.css'
import { Tag } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { useUser } from '@renderer/session/session'
import { useDates } from '@renderer/text/dates'
import { NameCell } from '@renderer/ui/list/name-cell'

const SHOWN = 5

/** The next events that the signed-in person has been put on. Nothing for whoever has none. */
export default function OwnJobs(): ReactNode {
  const { t } = useTranslation('crew')
  const dates = useDates()
  const [from] = useState(() => new Date().toISOString())
  const query = { user_id: useUser().id, from, per_page: SHOWN }
  const jobs = useApiQuery('GET assignments', { query, quiet: true }).data?.data
  if (!jobs?.length) return null
  return (
    <section className="panel">
      <h2>{t('mine')}</h2>
      <ul className="event-lines">
        {jobs.map(({ id, event, role, start_at, end_at, clashes }) => (
          <li key={id}>
            <NameCell
              to={`/events/${event.id}`}
              name={event.name}
              note={[role, event.address].filter(Boolean).join(' · ')}
            />
            <span>
              {clashes.length > 0 && <Tag color="error">{t('clashes')}</Tag>} {dates.period(start_at, end_at)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  )
}
