import type { assignmentRoutes } from '@shared/api/assignments'
import type { Handlers } from '@server/base/http/call'
import { withInstants } from '@server/ledger/events/with-instants'
import { getCrewMember, listCrew } from './crew'
import { mailingCrew } from './crew-mails'
import { getAssignment, listAssignments } from './present-assignments'
import { createAssignment, deleteAssignment, findAssignment, updateAssignment } from './save-assignment'

export const assignmentHandlers: Handlers<typeof assignmentRoutes> = {
  'GET crew': ({ db, query }) => listCrew(db, query),
  'GET crew/{id}': ({ db, params }) => getCrewMember(db, params.id),
  'GET assignments': async ({ db, query }) => listAssignments(db, await withInstants(db, query)),
  'POST assignments': (call) =>
    call.write(async (tx) => {
      const id = await mailingCrew(tx, call, call.body.event_id, () => createAssignment(tx, call.body))
      return getAssignment(tx.db, id)
    }),
  'PUT assignments/{id}': (call) =>
    call.write(async (tx) => {
      const row = await findAssignment(tx.db, call.params.id)
      await mailingCrew(tx, call, row.event_id, () => updateAssignment(tx, row, call.body))
      return getAssignment(tx.db, row.id)
    }),
  'DELETE assignments/{id}': (call) =>
    call.write(async (tx) => {
      const row = await findAssignment(tx.db, call.params.id)
      await mailingCrew(tx, call, row.event_id, () => deleteAssignment(tx, row))
      return {}
    }),
}
