import { lazy } from 'react'
// Whoever takes scans on every screen is not loaded lazily, or it would miss the first.
import StationDuties from '@renderer/features/station-setup/station-duties'
import type { Slots } from '@renderer/ui/basics/slot'

/** What features show inside each other's screens. `ui/slot.tsx` says where each slot is. */
export const slots: Slots = {
  always: [
    // Signed in or not.
    StationDuties,
  ],
  noServer: [
    // The first start of the desktop app.
    lazy(() => import('@renderer/features/station-setup/first-start')),
  ],
  login: [
    lazy(() => import('@renderer/features/auth/demo-accounts')),
    lazy(() => import('@renderer/features/station-setup/station-notices')),
  ],
  signedIn: [
    // Dialogs, listeners and banners.
    lazy(() => import('@renderer/features/tour/tour-offer')),
    lazy(() => import('@renderer/features/connection/storage-warning')),
    lazy(() => import('@renderer/features/connection/update-offer')),
  ],
  topBar: [
    // Left to right.
    lazy(() => import('@renderer/features/search/top-search')),
    lazy(() => import('@renderer/features/connection/connection-status')),
  ],
  crewDashboard: [
    lazy(() => import('@renderer/features/trips/trip-notices')),
    lazy(() => import('@renderer/features/care/care-notices')),
  ],
  ownWork: [lazy(() => import('@renderer/features/booking/dashboard/own-jobs'))],
  eventPanels: [lazy(() => import('@renderer/features/trips/event-trips'))],
  listToolbar: [
    // Each shows itself only for the lists that it knows.
    lazy(() => import('@renderer/features/labels/list-labels')),
    lazy(() => import('@renderer/features/imports/list-import')),
  ],
  recordActions: [
    // Each shows itself only for the resources that it knows.
    lazy(() => import('@renderer/features/labels/record-labels')),
  ],
  settingsTabs: [
    // After the built-in tabs.
    {
      key: 'vehicles',
      label: 'trips:vehicles.tab',
      Tab: lazy(() => import('@renderer/features/trips/vehicles-tab')),
    },
    {
      key: 'stations',
      label: 'station:admin.tab',
      Tab: lazy(() => import('@renderer/features/station-setup/stations-tab')),
    },
    {
      key: 'backups',
      label: 'backups:tab',
      Tab: lazy(() => import('@renderer/features/backups/backups-tab')),
    },
  ],
}
