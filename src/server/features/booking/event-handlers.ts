import type { eventRoutes } from '@shared/api/events'
import type { Handlers } from '@server/base/http/call'
import { readPublicUrl } from '@server/base/settings/firm-identity'
import { findEvent } from '@server/ledger/events/find-event'
import { listHistory } from '@server/ledger/events/history'
import { findAlternatives } from './alternatives'
import { changeLine } from './change-line'
import { changeStatus } from './change-status'
import { copyCart } from './copy-cart'
import { listAvailability } from './list-availability'
import { packingLines } from './packing-list'
import { getCart } from './present-cart'
import { getEvent, listEvents } from './present-events'
import { replaceArticle } from './replace-article'
import { saveCart } from './save-cart'
import { createEvent, updateEvent } from './save-event'
import { mailStatusChange } from './status-mails'
import { withInstants } from './with-instants'

export const eventHandlers: Handlers<typeof eventRoutes> = {
  'GET events': async (call) => listEvents(call, await withInstants(call.db, call.query)),
  'POST events': ({ write, body }) =>
    write(async (tx) => {
      const { copy_of, ...input } = body
      const id = await createEvent(tx, input)
      if (copy_of) await copyCart(tx, copy_of, id)
      return getEvent(tx, id)
    }),
  'GET events/{id}': (call) => getEvent(call, call.params.id),
  'PUT events/{id}': ({ write, params, body }) =>
    write(async (tx) => getEvent(tx, await updateEvent(tx, params.id, body))),
  'DELETE events/{id}': ({ write, params }) =>
    write(async (tx) => getEvent(tx, await updateEvent(tx, params.id, { archived: true }))),
  'POST events/{id}/status': ({ write, params: { id }, body, language, app }) =>
    write(async (tx) => {
      const before = await findEvent(tx, id)
      await changeStatus(tx, id, body)
      await mailStatusChange(tx, id, before.status, { language, publicUrl: await readPublicUrl(tx.db, app) })
      return getEvent(tx, id)
    }),

  'GET events/{id}/cart': (call) => getCart(call, call.params.id),
  'PUT events/{id}/cart': ({ write, params, body }) =>
    write(async (tx) => {
      await saveCart(tx, params.id, body)
      return getCart(tx, params.id)
    }),
  'POST events/{id}/cart/line': ({ write, params, body }) =>
    write(async (tx) => {
      await changeLine(tx, params.id, body)
      return getCart(tx, params.id)
    }),
  'GET events/{id}/alternatives': (call) => findAlternatives(call, call.params.id, call.query),
  'POST events/{id}/replace': ({ write, params, body }) =>
    write(async (tx) => ({ amount: await replaceArticle(tx, params.id, body) })),

  'GET events/{id}/packing-list': async (call) => ({
    lines: await packingLines(call, await findEvent(call, call.params.id)),
  }),
  'GET events/{id}/history': (call) => listHistory(call, call.params.id, call.query),
  'GET availability': async (call) => listAvailability(call, await withInstants(call.db, call.query)),
}
