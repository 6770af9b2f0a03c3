import { Suspense, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, Outlet } from 'react-router-dom'
import { useBrandName, useSetting } from '@renderer/session/settings'
import { LanguageSwitch } from '@renderer/ui/basics/language-switch'
import { ImpersonationBanner } from './impersonation-banner'

export function PublicLayout(): ReactNode {
  const { t } = useTranslation('shell')
  const provider = useSetting('company.name', useBrandName())
  const website = useSetting('company.website', '')
  const copyright = `© ${new Date().getFullYear()} ${provider}`
  return (
    <div className="public-layout">
      <ImpersonationBanner />
      <main>
        <Suspense>
          <Outlet />
        </Suspense>
      </main>
      <footer>
        {website ? (
          <a href={website} target="_blank" rel="noreferrer">
            {copyright}
          </a>
        ) : (
          <Link to="/legal">{copyright}</Link>
        )}
        <Link to="/privacy">{t('footer.privacy')}</Link>
        <Link to="/legal">{t('footer.legal')}</Link>
        <Link to="/disclosure">{t('footer.disclosure')}</Link>
        <LanguageSwitch />
      </footer>
    </div>
  )
}
