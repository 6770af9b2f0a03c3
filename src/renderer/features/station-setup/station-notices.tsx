import { IdcardOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { isLoopback } from '@shared/loopback'
import { useEnrolment } from '@renderer/api/enrolment'
import { platform } from '@renderer/platform/platform'
import { useSession } from '@renderer/session/session'

/** Under the login form: what someone should know before they type a password, and the way to the station page. */
export default function StationNotices(): ReactNode {
  const { t } = useTranslation('station')
  const isEnrolled = useEnrolment(({ secret }) => Boolean(secret))
  const server = new URL(useSession(({ serverUrl }) => serverUrl) || window.location.href)
  const isExposed = server.protocol === 'http:' && !isLoopback(server.hostname)
  const keychain = useQuery({ queryKey: ['keychain'], queryFn: platform.secrets.arePersistent })

  return (
    <div className="stack" style={{ width: '100%', maxWidth: 400, gap: 12 }}>
      {isEnrolled && (
        <Alert
          role="note"
          type="info"
          showIcon
          icon={<IdcardOutlined aria-hidden />}
          title={t('badge.invite')}
        />
      )}
      {keychain.data === false && <Alert role="note" type="warning" showIcon title={t('noKeychain')} />}
      {isExposed && <Alert role="note" type="warning" showIcon title={t('plainHttp.short')} />}
      {(platform.isDesktop || isEnrolled) && (
        <Link className="public-card slim" to="/station">
          {t('setUp')}
        </Link>
      )}
    </div>
  )
}
