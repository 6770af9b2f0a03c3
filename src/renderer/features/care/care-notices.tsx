import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useApiQuery } from '@renderer/api/use-api'
import { LinkButton } from '@renderer/ui/basics/link-button'

/** Inspections and loans become overdue by the clock alone. */
const REFRESH_MS = 5 * 60_000

/** On the crew's dashboard: what needs looking after, if anything does. */
export default function CareNotices(): ReactNode {
  const { t } = useTranslation('care')
  const counts = useApiQuery('GET overview/care', { quiet: true, refetchInterval: REFRESH_MS }).data
  const notices = Object.entries(counts ?? {}).filter(([, count]) => count > 0)
  if (notices.length === 0) return null
  return (
    <nav className="row" aria-label={t('title')}>
      {notices.map(([tab, count]) => (
        <LinkButton key={tab} to={`/staff/care?tab=${tab}`}>
          {t(`notice.${tab}`, { count })}
        </LinkButton>
      ))}
    </nav>
  )
}
