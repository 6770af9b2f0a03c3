import { DownOutlined } from '@ant-design/icons'
import { Fragment, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useLocation } from 'react-router-dom'
import { hasRole } from '@shared/roles'
import { useSeesMoney } from '@renderer/api/use-billing'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { usePreferences } from '@renderer/device/preferences'
import { useUser } from '@renderer/session/session'
import { useSetting } from '@renderer/session/settings'
import { deskOnlySections, menuSections, type MenuEntry } from './menu'

const allIn = (entries: MenuEntry[] = []): MenuEntry[] =>
  entries.flatMap((entry) => [entry, ...allIn(entry.under)])
const pathsIn = (entries?: MenuEntry[]): string[] => allIn(entries).map(({ path }) => path)

/** The path of the entry to mark on a page. */
function currentOf(entries: MenuEntry[], pathname: string): string {
  const [longest = ''] = pathsIn(entries)
    .filter((path) => `${pathname}/`.startsWith(`${path}/`))
    .sort((a, b) => b.length - a.length)
  return allIn(entries).find(({ alsoFor }) => alsoFor?.test(pathname))?.path ?? longest
}

export function Sidebar({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const { t } = useTranslation('shell')
  const { role, is_desk_only } = useUser()
  const { pathname } = useLocation()
  const openInMenu = usePreferences((preferences) => preferences.openInMenu)
  const { hasSites, has_suppliers, has_minimums } = useSupplyUses()
  const seesMoney = useSeesMoney()
  const isCustomerAreaOff = useSetting('general.disableCustomers') === '1'
  const sections = (is_desk_only ? deskOnlySections : menuSections).filter(
    (section) => hasRole(role, section.role) && !(section.key === 'customer' && isCustomerAreaOff),
  )
  const current = currentOf(
    sections.flatMap(({ entries }) => entries),
    pathname,
  )
  const setOpen = (key: string, isOpen: boolean): void =>
    void usePreferences.setState({ openInMenu: { ...openInMenu, [key]: isOpen } })

  function itemOf({ path, label, Icon, ...entry }: MenuEntry): ReactNode {
    const under = entry.under?.filter(
      ({ isForSupply }) => !isForSupply || hasSites || has_suppliers || has_minimums,
    )
    const isOpen = openInMenu[path] ?? pathsIn(under).includes(current)
    const folded = isOpen ? [] : pathsIn(under)
    return (
      <Fragment key={path}>
        <div className="sidebar-entry" data-tour={[path, ...folded].join(' ')}>
          <Link
            to={path}
            aria-current={path === current ? 'page' : folded.includes(current) || undefined}
            onClick={onNavigate}
          >
            <Icon aria-hidden />
            {t(label)}
          </Link>
          {under && (
            <button
              type="button"
              aria-expanded={isOpen}
              aria-label={t('under', { name: t(label) })}
              title={under.map((inner) => t(inner.label)).join(', ')}
              onClick={() => setOpen(path, !isOpen)}
            >
              <DownOutlined aria-hidden />
            </button>
          )}
        </div>
        {under && isOpen && <div className="sidebar-under">{under.map(itemOf)}</div>}
      </Fragment>
    )
  }

  return (
    <nav className="sidebar" aria-label={t('navigation')}>
      {sections.map(({ key, entries }) => {
        const canFold = sections.length > 1
        // An admin has three sections, and seldom needs the customers'.
        const isOpen = !canFold || (openInMenu[key] ?? (key !== 'customer' || role !== 'admin'))
        return (
          <div
            key={key}
            role="group"
            aria-labelledby={`menu-${key}`}
            data-tour={[`menu-${key}`, ...(isOpen ? [] : pathsIn(entries))].join(' ')}
          >
            <div className="sidebar-entry sidebar-heading">
              <span id={`menu-${key}`}>{t(`section.${key}`)}</span>
              {canFold && (
                <button
                  type="button"
                  aria-expanded={isOpen}
                  aria-label={t('under', { name: t(`section.${key}`) })}
                  onClick={() => setOpen(key, !isOpen)}
                >
                  <DownOutlined aria-hidden />
                </button>
              )}
            </div>
            {isOpen && entries.filter(({ isForMoney }) => seesMoney || !isForMoney).map(itemOf)}
          </div>
        )
      })}
    </nav>
  )
}
