import type { ComponentType } from 'react'
import type { Role } from '@shared/roles'

export interface PageRoute {
  path: string
  /** The lowest role that may open it. `guest` pages are not for the signed-in; `public` ones are for all. */
  access: Role | 'guest' | 'public'
  page: () => Promise<{ default: ComponentType }>
  /** A screen that needs the whole width: the sidebar folds away. */
  wide?: boolean
}

// prettier-ignore
export const pageRoutes: PageRoute[] = [
  // Public
  { path: '/login', access: 'guest', page: () => import('@renderer/features/auth/login-page') },
  { path: '/reset-password', access: 'public', page: () => import('@renderer/features/auth/reset-password-page') },
  { path: '/verify-email', access: 'public', page: () => import('@renderer/features/auth/verify-email-page') },
  { path: '/privacy', access: 'public', page: () => import('@renderer/features/legal/privacy-page') },
  { path: '/legal', access: 'public', page: () => import('@renderer/features/legal/imprint-page') },
  { path: '/disclosure', access: 'public', page: () => import('@renderer/features/legal/disclosure-page') },
  { path: '/403', access: 'public', page: () => import('@renderer/features/errors/forbidden-page') },
  { path: '/404', access: 'public', page: () => import('@renderer/features/errors/not-found-page') },

  // Administration
  { path: '/faq', access: 'user', page: () => import('@renderer/features/faq/faq-page') },
  { path: '/admin/users', access: 'admin', page: () => import('@renderer/features/users/users-page') },
  { path: '/admin/users/:id', access: 'admin', page: () => import('@renderer/features/users/user-page') },
  { path: '/admin/articles', access: 'admin', page: () => import('@renderer/features/articles/articles-page') },
  { path: '/admin/articles/add', access: 'admin', page: () => import('@renderer/features/articles/article-page') },
  { path: '/admin/articles/edit/:id', access: 'admin', page: () => import('@renderer/features/articles/article-page') },
  { path: '/admin/articlegroups', access: 'admin', page: () => import('@renderer/features/articles/groups-page') },
  { path: '/admin/articlegroups/add', access: 'admin', page: () => import('@renderer/features/articles/group-page') },
  { path: '/admin/articlegroups/edit/:id', access: 'admin', page: () => import('@renderer/features/articles/group-page') },
  { path: '/admin/collections', access: 'admin', page: () => import('@renderer/features/articles/bundles-page') },
  { path: '/admin/collections/add', access: 'admin', page: () => import('@renderer/features/articles/bundle-page') },
  { path: '/admin/collections/edit/:id', access: 'admin', page: () => import('@renderer/features/articles/bundle-page') },
  { path: '/admin/customers', access: 'admin', page: () => import('@renderer/features/customers/customers-page') },
  { path: '/admin/customers/add', access: 'admin', page: () => import('@renderer/features/customers/customer-page') },
  { path: '/admin/customers/edit/:id', access: 'admin', page: () => import('@renderer/features/customers/customer-page') },
  { path: '/admin/warehouses', access: 'admin', page: () => import('@renderer/features/places/warehouses-page') },
  { path: '/admin/warehouses/add', access: 'admin', page: () => import('@renderer/features/places/warehouse-page') },
  { path: '/admin/warehouses/edit/:id', access: 'admin', page: () => import('@renderer/features/places/warehouse-page') },
  { path: '/admin/containers', access: 'admin', page: () => import('@renderer/features/places/containers-page') },
  { path: '/admin/containers/add', access: 'admin', page: () => import('@renderer/features/places/container-page') },
  { path: '/admin/containers/edit/:id', access: 'admin', page: () => import('@renderer/features/places/container-page') },
  { path: '/admin/containertypes', access: 'admin', page: () => import('@renderer/features/places/container-types-page') },
  { path: '/admin/containertypes/add', access: 'admin', page: () => import('@renderer/features/places/container-type-page') },
  { path: '/admin/containertypes/edit/:id', access: 'admin', page: () => import('@renderer/features/places/container-type-page') },
  { path: '/admin/warehouses/map', access: 'admin', page: () => import('@renderer/features/places/map/map-page') },
  { path: '/admin/settings', access: 'admin', page: () => import('@renderer/features/settings/settings-page') },
  { path: '/admin/dashboard', access: 'admin', page: () => import('@renderer/features/overview/overview-page') },

  // Labels and imports
  { path: '/admin/import', access: 'admin', page: () => import('@renderer/features/imports/import-page') },
  { path: '/admin/qr_code_templates', access: 'admin', page: () => import('@renderer/features/labels/labels-page') },
  { path: '/admin/qr_code_templates/add', access: 'admin', page: () => import('@renderer/features/labels/template-page') },
  { path: '/admin/qr_code_templates/edit/:id', access: 'admin', page: () => import('@renderer/features/labels/template-page') },

  // Stock and station
  { path: '/station', access: 'public', page: () => import('@renderer/features/station-setup/station-page') },
  { path: '/staff/stock', access: 'staff', page: () => import('@renderer/features/stock/stock-page') },
  { path: '/staff/containers', access: 'staff', page: () => import('@renderer/features/stock/containers-page') },

  // Packing
  { path: '/staff/desk', access: 'staff', page: () => import('@renderer/features/desk-screens/desk-home-page') },
  { path: '/staff/events/:id/shipping', access: 'staff', wide: true, page: () => import('@renderer/features/desk-screens/shipping-page') },
  { path: '/staff/subhires/:id/desk', access: 'staff', wide: true, page: () => import('@renderer/features/desk-screens/subhire-page') },
  { path: '/staff/events/:id/on-site', access: 'staff', wide: true, page: () => import('@renderer/features/desk-screens/trips/on-site-page') },
  { path: '/staff/events/:id/handover', access: 'staff', wide: true, page: () => import('@renderer/features/trips/handover-page') },
  { path: '/staff/trips', access: 'staff', page: () => import('@renderer/features/trips/trips-page') },
  { path: '/staff/trips/:code', access: 'staff', page: () => import('@renderer/features/trips/job-card-page') },
  { path: '/staff/move', access: 'user', wide: true, page: () => import('@renderer/features/desk-screens/move-page') },
  { path: '/staff/return', access: 'staff', wide: true, page: () => import('@renderer/features/desk-screens/return-page') },
  { path: '/staff/label', access: 'staff', wide: true, page: () => import('@renderer/features/desk-screens/label-page') },
  { path: '/staff/conflicts', access: 'staff', page: () => import('@renderer/features/connection/conflicts-page') },

  // Gear care
  { path: '/staff/check', access: 'staff', wide: true, page: () => import('@renderer/features/desk-screens/care/check-page') },
  { path: '/staff/workshop', access: 'staff', wide: true, page: () => import('@renderer/features/desk-screens/care/workshop-page') },
  { path: '/staff/inspect', access: 'staff', wide: true, page: () => import('@renderer/features/desk-screens/care/inspect-page') },
  { path: '/staff/count', access: 'staff', wide: true, page: () => import('@renderer/features/desk-screens/care/count-page') },
  { path: '/staff/stocktakes/:id', access: 'staff', page: () => import('@renderer/features/care/stocktake-page') },
  { path: '/staff/care', access: 'staff', page: () => import('@renderer/features/care/care-page') },

  // Booking
  { path: '/dashboard', access: 'user', page: () => import('@renderer/features/booking/dashboard/dashboard-page') },
  { path: '/calendar', access: 'user', page: () => import('@renderer/features/booking/calendar/calendar-page') },
  { path: '/staff/calendar', access: 'staff', page: () => import('@renderer/features/booking/calendar/crew-calendar-page') },
  { path: '/staff/dashboard', access: 'staff', page: () => import('@renderer/features/overview/crew-dashboard-page') },
  { path: '/events/add', access: 'user', page: () => import('@renderer/features/booking/events/add-event-page') },
  { path: '/events/:id', access: 'user', page: () => import('@renderer/features/booking/events/event-page') },
  { path: '/events/cart/:id', access: 'user', page: () => import('@renderer/features/booking/cart/cart-page') },
  { path: '/events/list/:id', access: 'user', page: () => import('@renderer/features/booking/events/packing-list-page') },
  { path: '/events/billing/:id', access: 'staff', page: () => import('@renderer/features/booking/billing/event-billing-page') },
  { path: '/staff/billing', access: 'staff', page: () => import('@renderer/features/billing/billing-page') },
  { path: '/events/documents/:id', access: 'user', page: () => import('@renderer/features/booking/events/documents-page') },
  { path: '/events', access: 'user', page: () => import('@renderer/features/booking/events/events-page') },
  { path: '/articles', access: 'user', page: () => import('@renderer/features/booking/catalogue/catalogue-page') },
  { path: '/staff/supply', access: 'staff', page: () => import('@renderer/features/booking/supply/supply-page') },
  { path: '/staff/subhires/add', access: 'staff', page: () => import('@renderer/features/booking/supply/add-subhire-page') },
  { path: '/staff/subhires/:id', access: 'staff', page: () => import('@renderer/features/booking/supply/subhire-page') },
  { path: '/staff/events', access: 'staff', page: () => import('@renderer/features/booking/events/crew-events-page') },
]
