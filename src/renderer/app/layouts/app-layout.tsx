import './app-layout.css'
import { MenuOutlined } from '@ant-design/icons'
import { Button, Drawer, Grid } from 'antd'
import { Suspense, useEffect, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, Outlet, useLocation, useMatches } from 'react-router-dom'
import { useStationSettings } from '@renderer/device/station-settings'
import DeskAddress from '@renderer/features/desk-screens/desk-address'
import ScanForInfo from '@renderer/features/stock/scan-for-info'
import { useUser } from '@renderer/session/session'
import { useBrandName } from '@renderer/session/settings'
import { Logo } from '@renderer/ui/basics/logo'
import { Loading } from '@renderer/ui/basics/query-state'
import { Slot } from '@renderer/ui/basics/slot'
import { ImpersonationBanner } from './impersonation-banner'
import { OlderServerBanner } from './older-server-banner'
import { Sidebar } from './sidebar'
import { TwoStepBanner } from './two-step-banner'
import { UserMenu } from './user-menu'

export default function AppLayout(): ReactNode {
  const { t } = useTranslation('shell')
  const user = useUser()
  const brand = useBrandName()
  const isKiosk = useStationSettings(({ kiosk }) => kiosk)
  const isWidePage = useMatches().some(({ handle }) => (handle as { wide?: boolean } | undefined)?.wide)
  const isNarrow = Grid.useBreakpoint().lg === false
  const isFolded = isNarrow || isKiosk || isWidePage
  const [isDrawerOpen, setIsDrawerOpen] = useState(false)
  const main = useRef<HTMLElement>(null)
  const { pathname } = useLocation()
  useEffect(() => void main.current?.scrollTo(0, 0), [pathname])

  return (
    <div className="app-layout">
      <header>
        <a className="skip-link" href="#content">
          {t('skipToContent')}
        </a>
        <ImpersonationBanner />
        <OlderServerBanner />
        <TwoStepBanner />
        <div className="top-bar">
          {isFolded && (
            <Button
              type="text"
              className="menu-button"
              data-tour="menu-button"
              icon={<MenuOutlined aria-hidden />}
              aria-label={t('openMenu')}
              onClick={() => setIsDrawerOpen(true)}
            />
          )}
          <Link to="/" className="brand" aria-label={brand}>
            <Logo height={30} />
            <span className="wide-only">{brand}</span>
          </Link>
          <div className="top-bar-slot">
            <Slot name="topBar" />
          </div>
          <UserMenu />
        </div>
        {/* They load with this layout: in a slot they would miss the first scan, or weigh on the login page. */}
        <ScanForInfo />
        <DeskAddress />
        <Slot name="signedIn" />
      </header>
      {isFolded ? (
        <Drawer
          open={isDrawerOpen}
          title={brand}
          placement="left"
          size={280}
          classNames={{ body: 'sidebar-drawer' }}
          onClose={() => setIsDrawerOpen(false)}
        >
          <Sidebar onNavigate={() => setIsDrawerOpen(false)} />
        </Drawer>
      ) : (
        <Sidebar />
      )}
      <main id="content" ref={main} tabIndex={-1}>
        <Suspense key={user.id} fallback={<Loading />}>
          <Outlet />
        </Suspense>
      </main>
    </div>
  )
}
