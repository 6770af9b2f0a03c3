import type { eventRoutes } from '@shared/api/events'
import type { Handlers } from '@server/base/http/call'
import { readPublicUrl } from '@server/base/settings/firm-identity'
import { translate } from '@server/base/translate'
import { mailingCrew } from '@server/features/assignments/crew-mails'
import { findEvent } from '@server/ledger/events/find-event'
import { listHistory } from '@server/ledger/events/history'
import { withInstants } from '@server/ledger/events/with-instants'
import { changeBooking } from './change-booking'
import { changeStatus } from './change-status'
import { copyLines } from './lines/copy-lines'
import { getEvent, listEvents } from './present-events'
import { createEvent, updateEvent } from './save-event'
import { mailStatusChange } from './status-mails'
import { statusWarning } from './status-warning'

export const eventHandlers: Handlers<typeof eventRoutes> = {
  'GET events': async (call) => listEvents(call, await withInstants(call.db, call.query)),
  'POST events': ({ write, body, language }) =>
    write(async (tx) => {
      const { copy_of, ...input } = body
      const id = await createEvent(tx, input)
      const names = copy_of ? (await copyLines(tx, copy_of, id)).join(', ') : ''
      const warning = names ? translate(language, 'events:not_copied', { names }) : undefined
      return { ...(await getEvent(tx, id)), warning }
    }),
  'GET events/{id}': (call) => getEvent(call, call.params.id),
  'PUT events/{id}': (call) =>
    changeBooking(call, async (tx) => {
      await mailingCrew(tx, call, call.params.id, () => updateEvent(tx, call.params.id, call.body))
      return getEvent(tx, call.params.id)
    }),
  'DELETE events/{id}': ({ write, params }) =>
    write(async (tx) => getEvent(tx, await updateEvent(tx, params.id, { archived: true }))),
  'POST events/{id}/status': ({ write, params: { id }, body, language, app }) =>
    write(async (tx) => {
      const before = await findEvent(tx, id)
      await mailingCrew(tx, { app, language }, id, () => changeStatus(tx, id, body))
      await mailStatusChange(tx, id, before.status, { language, publicUrl: await readPublicUrl(tx.db, app) })
      return { ...(await getEvent(tx, id)), warning: await statusWarning(tx.db, id, body.status, language) }
    }),
  'GET events/{id}/history': (call) => listHistory(call, call.params.id, call.query),
}
