import { CarOutlined } from '@ant-design/icons'
import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { useApiQuery } from '@renderer/api/use-api'
import { pathOf } from '@renderer/desk/core/job'
import { useUser } from '@renderer/session/session'
import { loadText } from '@renderer/text/trip-text'
import { LinkButton } from '@renderer/ui/basics/link-button'

/** On the crew's dashboard: the way to one's own trips, and the gear that waits for one. */
export default function TripNotices(): ReactNode {
  const { t } = useTranslation('trips')
  const driver_id = useUser().id
  const waiting = useApiQuery('GET overview/waiting', { quiet: true }).data?.data ?? []
  const drives = useApiQuery('GET trips', { query: { driver_id, per_page: 1 }, quiet: true }).data?.meta.total
  return (
    <>
      {Boolean(drives) && (
        <div>
          <LinkButton to="/staff/trips" icon={<CarOutlined aria-hidden />}>
            {t('mine')}
          </LinkButton>
        </div>
      )}
      {waiting.map(({ event, ...load }) => (
        <Alert
          key={event.id}
          showIcon
          type="warning"
          title={
            <>
              <Link to={pathOf({ eventId: event.id, mode: 'ship' })}>{event.name}</Link>:{' '}
              {t('waiting', { load: loadText({ ...load, weight: 0 }) })}
            </>
          }
        />
      ))}
    </>
  )
}
