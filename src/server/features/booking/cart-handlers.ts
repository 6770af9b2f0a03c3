import type { cartRoutes } from '@shared/api/carts'
import type { Handlers } from '@server/base/http/call'
import { findEvent } from '@server/ledger/events/find-event'
import { changeBooking } from './change-booking'
import { packingLines } from './packing-list'
import { getCart } from './present-cart'
import { replaceArticle } from './replace-article'
import { changeCartLine, saveCart } from './save-cart'

export const cartHandlers: Handlers<typeof cartRoutes> = {
  'GET events/{id}/cart': (call) => getCart(call, call.params.id),
  'PUT events/{id}/cart': (call) =>
    changeBooking(call, async (tx) => {
      await saveCart(tx, call.params.id, call.body)
      return getCart(tx, call.params.id)
    }),
  'POST events/{id}/cart/line': (call) =>
    changeBooking(call, async (tx) => {
      await changeCartLine(tx, call.params.id, call.body)
      return getCart(tx, call.params.id)
    }),
  'POST events/{id}/replace': (call) =>
    changeBooking(call, async (tx) => ({ amount: await replaceArticle(tx, call.params.id, call.body) })),

  'GET events/{id}/packing-list': async (call) => ({
    lines: await packingLines(call, await findEvent(call, call.params.id)),
  }),
}
