import type { warehouseLayoutRoutes } from '@shared/api/warehouse-layout'
import { ApiError, refuse } from '@server/base/errors'
import type { Handlers } from '@server/base/http/call'
import { runOfCodes } from '@server/ledger/codes/fresh-codes'
import { createContainer } from './containers'
import { saveMap } from './save-map'

/** The caller named only the run's first code, so that is where a complaint about any of them belongs. */
function blameFirstCode(error: unknown): never {
  throw error instanceof ApiError && error.fields?.code
    ? refuse(error.reason.key, error.reason.params, 'first_code')
    : error
}

export const warehouseLayoutHandlers: Handlers<typeof warehouseLayoutRoutes> = {
  'POST containers/run': ({ body: { amount, first_code, ...container }, write }) =>
    write(async (tx) => {
      const codes = await runOfCodes(tx.db, 'Container', amount, first_code)
      const ids: number[] = []
      for (const code of codes)
        ids.push(await createContainer(tx, { ...container, code }).catch(blameFirstCode))
      return { ids }
    }),

  'PUT warehouses/{id}/map': async ({ params, body, write }) => {
    await write((tx) => saveMap(tx, params.id, body.shelves))
    return {}
  },
}
