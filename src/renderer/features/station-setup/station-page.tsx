import './station.css'
import { ArrowLeftOutlined } from '@ant-design/icons'
import { Alert, Button, ConfigProvider } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation, useNavigate } from 'react-router-dom'
import { useEnrolment } from '@renderer/api/enrolment'
import { useStationSettings } from '@renderer/device/station-settings'
import { platform } from '@renderer/platform/platform'
import { PublicCard } from '@renderer/ui/page/public-card'
import { WebAppStatus } from '@renderer/ui/page/web-app-status'
import { useAdminAccess } from './admin-access'
import { EnrolmentSection } from './enrolment-section'
import { IdentitySection } from './identity-section'
import { OutputSection } from './output-section'
import { ScannerSection } from './scanner-section'
import { ServerSection } from './server-section'
import { UpkeepSection } from './upkeep-section'

/** Open to anyone until the device is a kiosk or enrolled; from then on only an admin changes it. */
export default function StationPage(): ReactNode {
  const { t } = useTranslation('station')
  const navigate = useNavigate()
  const isFirstPage = useLocation().key === 'default'
  const secret = useEnrolment((enrolment) => enrolment.secret)
  const isKiosk = useStationSettings(({ kiosk }) => kiosk)
  const access = useAdminAccess()
  if (secret === undefined) return null

  const isOpen = access.isAdmin || !(isKiosk || secret)
  return (
    <PublicCard title={t('title')} wide>
      <div className="stack">
        <div className="row">
          <Button
            icon={<ArrowLeftOutlined aria-hidden />}
            onClick={() => void (isFirstPage ? navigate('/') : navigate(-1))}
          >
            {t('common:back')}
          </Button>
          <span className="muted push-right">{t('savedAtOnce')}</span>
        </div>
        {!isOpen && (
          <Alert
            type="info"
            showIcon
            title={t(isKiosk ? 'unlock.kiosk' : 'unlock.enrolled')}
            action={<Button onClick={access.ask}>{t('unlock.ask')}</Button>}
          />
        )}
        <WebAppStatus />
        <ConfigProvider componentDisabled={!isOpen}>
          <ScannerSection isOpen={isOpen} />
          <IdentitySection adminToken={access.token} />
          <OutputSection />
          <EnrolmentSection access={access} />
          <ServerSection isOpen={isOpen} />
          {platform.desktop && <UpkeepSection desktop={platform.desktop} access={access} />}
        </ConfigProvider>
        {access.dialog}
      </div>
    </PublicCard>
  )
}
