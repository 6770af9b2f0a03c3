import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useLocation } from 'react-router-dom'
import { hasRole } from '@shared/roles'
import { useUser } from '@renderer/session/session'
import { useSetting } from '@renderer/session/settings'
import { menuSections } from './menu'

export function Sidebar({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const { t } = useTranslation('shell')
  const { role } = useUser()
  const { pathname } = useLocation()
  const isCustomerAreaOff = useSetting('general.disableCustomers') === '1'
  const sections = menuSections.filter(
    (section) => hasRole(role, section.role) && !(section.key === 'customer' && isCustomerAreaOff),
  )
  const current = sections
    .flatMap(({ entries }) => entries.map(({ path }) => path))
    .filter((path) => `${pathname}/`.startsWith(`${path}/`))
    .sort((a, b) => b.length - a.length)[0]

  return (
    <nav className="sidebar" aria-label={t('navigation')}>
      {sections.map(({ key, entries }) => (
        <div key={key} role="group" aria-labelledby={`menu-${key}`} data-tour={`menu-${key}`}>
          <div id={`menu-${key}`} className="sidebar-heading">
            {t(`section.${key}`)}
          </div>
          {entries.map(({ path, label, Icon }) => (
            <Link
              key={path}
              to={path}
              data-tour={path}
              aria-current={path === current ? 'page' : undefined}
              onClick={onNavigate}
            >
              <Icon aria-hidden />
              {t(label)}
            </Link>
          ))}
        </div>
      ))}
    </nav>
  )
}
