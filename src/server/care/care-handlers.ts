import type { caseCheckRoutes } from '@shared/api/case-checks'
import type { Handlers } from '../http/call'
import { checkCase, saveSetContents } from './check-case'

export const careHandlers: Handlers<typeof caseCheckRoutes> = {
  'POST containers/{id}/set-contents': ({ write, params, body }) =>
    write((tx) => saveSetContents(tx, params.id, body.set_contents).then(() => ({}))),
  'POST containers/{id}/check': ({ write, params, body }) =>
    write(async (tx) => ({ move_ids: await checkCase(tx, params.id, body) })),
}
