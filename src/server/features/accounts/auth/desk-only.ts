import type { RouteKey } from '@shared/api/api'
import { QUEUED_ROUTES } from '@shared/api/queued'

/** Besides the outbox, what the desks and their dialogs call. */
const DIRECT = new Set<RouteKey>([
  ...QUEUED_ROUTES,
  'POST auth/logout',
  'PUT me/password',
  'POST me/two-step',
  'PUT me/two-step',
  'POST me/two-step/recovery-codes',
  'POST me/two-step/end',
  'DELETE me/tutorial',
  'POST replica/changes',
  'POST requests/missing',
  'POST conflicts',
  'POST search',
  'POST move',
  'POST containers/{id}/confirm',
  'POST workshop/photos',
  'POST labels/preview',
  'POST labels/pdf',
  'POST labels/zpl',
  'GET events',
  'GET events/{id}',
  'GET events/{id}/packing-list',
  'GET events/{id}/alternatives',
  'GET events/{id}/trips',
  'GET events/{id}/attachments',
  'GET events/{id}/attachments/{attachment_id}',
])

/** The gear, where it is, and the papers that go with it. */
const READS =
  /^GET (auth|changes|replica|conflicts|articles|tags|codes|stock|moves|places|warehouses|containers|containertypes|stocktakes|workshop|inspections|qr_code_templates|label_printers|vehicles|trips|signatures|papers|events\/\{id\}\/papers)(\/|$)/

/** What an account that is limited to the desk may call. A new route is closed to it until it is named here. */
export function isDeskRoute(key: RouteKey): boolean {
  return DIRECT.has(key) || READS.test(key)
}
