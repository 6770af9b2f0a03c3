import type { availabilityRoutes } from '@shared/api/availability'
import type { Handlers } from '@server/base/http/call'
import { withInstants } from '@server/ledger/events/with-instants'
import { findAlternatives } from './alternatives'
import { listAvailability } from './list-availability'

export const availabilityHandlers: Handlers<typeof availabilityRoutes> = {
  'GET events/{id}/alternatives': (call) => findAlternatives(call, call.params.id, call.query),
  'GET availability': async (call) => listAvailability(call, await withInstants(call.db, call.query)),
}
