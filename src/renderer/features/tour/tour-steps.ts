import type { Role } from '@shared/roles'

/** For each role, the keys of its steps' texts and the `data-tour` of what they point at. */
export const TOUR_STEPS: Record<Role, Record<string, string>> = {
  admin: {
    adminDashboard: '/admin/dashboard',
    warehouses: '/admin/warehouses',
    articles: '/admin/articles',
    users: '/admin/users',
    settings: '/admin/settings',
    crew: 'menu-staff',
    search: 'search',
    userMenu: 'user-menu',
  },
  staff: {
    staffDashboard: '/staff/dashboard',
    packing: '/staff/events',
    stock: '/staff/stock',
    move: '/staff/move',
    search: 'search',
    userMenu: 'user-menu',
  },
  user: {
    catalog: '/articles',
    newEvent: '/events/add',
    events: '/events',
    faq: '/faq',
    userMenu: 'user-menu',
  },
}

/** A folded entry stands for those under it, and with the sidebar folded away, its button for everything. */
export function findTarget(name: string): HTMLElement | null {
  const find = (target: string): HTMLElement | null =>
    document.querySelector(`.app-layout [data-tour~="${target}"]`)
  return find(name) ?? find('menu-button')
}
