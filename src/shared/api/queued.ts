import type { RouteKey } from './api'

/** What a station may put in its outbox. It is sent under whoever is signed in by then, so all crew may call these. */
export const QUEUED_ROUTES = [
  'POST scans',
  'POST scans/undo',
  'POST codes',
  'POST events/{id}/status',
  'POST events/{id}/replace',
  'POST events/{id}/section-cases',
  'POST events/{id}/changes-seen',
  'POST events/{id}/trips',
  'POST events/{id}/departures',
  'POST events/{id}/signatures',
  'POST events/{id}/site-counts',
  'POST containers/{id}/check',
  'POST containers/{id}/set-contents',
  'POST inspections',
  'POST inspections/withdrawals',
  'POST stocktakes',
  'POST stocktakes/counts',
  'POST stocktakes/withdrawals',
  'POST stocktakes/outcome',
  'POST subhires/{id}/receipts',
  'POST subhires/{id}/returns',
  'POST subhires/{id}/status',
  'POST workshop/descriptions',
  'POST workshop/write-offs',
] as const satisfies RouteKey[]
export type QueuedRoute = (typeof QUEUED_ROUTES)[number]
