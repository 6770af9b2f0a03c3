import type { caseCheckRoutes } from '@shared/api/case-checks'
import type { inspectionRoutes } from '@shared/api/inspections'
import type { whereaboutsRoutes } from '@shared/api/whereabouts'
import type { workshopRoutes } from '@shared/api/workshop'
import type { Handlers } from '@server/base/http/call'
import { receivePicture } from '@server/features/uploads/upload-handlers'
import { listBlockedGear } from './blocked-gear'
import { checkCase, saveSetContents } from './check-case'
import { countCare } from './count-care'
import { listDuePieces, loadInspections } from './list-inspections'
import { changeLoan, listLoans } from './loans'
import { listMissingGear } from './missing-gear'
import { recordInspection, withdrawInspection } from './record-inspection'
import { describeDefect, planRepair, writeOffDefective } from './workshop'

export const careHandlers: Handlers<
  typeof caseCheckRoutes & typeof workshopRoutes & typeof inspectionRoutes & typeof whereaboutsRoutes
> = {
  'POST containers/{id}/set-contents': ({ write, params, body }) =>
    write((tx) => saveSetContents(tx, params.id, body.set_contents).then(() => ({}))),
  'POST containers/{id}/check': ({ write, params, body }) =>
    write(async (tx) => ({ move_ids: await checkCase(tx, params.id, body) })),

  'GET workshop': ({ db, query }) => listBlockedGear(db, 'defective', query),
  'POST workshop/descriptions': ({ write, body }) => write((tx) => describeDefect(tx, body).then(() => ({}))),
  'PUT workshop/repairs/{move_id}': ({ write, params, body }) =>
    write((tx) => planRepair(tx, params.move_id, body).then(() => ({}))),
  'POST workshop/photos': receivePicture,
  'POST workshop/write-offs': ({ write, body }) =>
    write(async (tx) => ({ move_ids: await writeOffDefective(tx, body) })),

  'POST inspections': ({ write, body }) => write((tx) => recordInspection(tx, body)),
  'POST inspections/withdrawals': ({ write, body }) =>
    write((tx) => withdrawInspection(tx, body.key).then(() => ({}))),
  'GET inspections/due': (call) => listDuePieces(call, call.query),
  'GET stock/{id}/inspections': async ({ db, params }) => ({ data: await loadInspections(db, [params.id]) }),

  'GET missing': ({ db, query }) => listMissingGear(db, query),
  'GET loans': (call) => listLoans(call, call.query),
  'PUT loans/{id}': ({ write, params, body }) =>
    write((tx) => changeLoan(tx, params.id, body.due_on).then(() => ({}))),
  'GET overview/care': countCare,
}
