import type { stocktakeRoutes } from '@shared/api/stocktakes'
import type { Handlers } from '@server/base/http/call'
import { beginPlace, countGear, listCounts, withdrawCounts } from './count-gear'
import { endStocktake } from './end-stocktake'
import { listStocktakes, reviewStocktake } from './present-stocktakes'

export const stocktakeHandlers: Handlers<typeof stocktakeRoutes> = {
  'GET stocktakes': ({ db, query }) => listStocktakes(db, query),
  'GET stocktakes/counts': ({ db, query }) => listCounts(db, query.place),
  'GET stocktakes/{id}': ({ app, params }) => app.database.snapshot((db) => reviewStocktake(db, params.id)),
  'POST stocktakes': ({ write, body }) =>
    write(async (tx) => ({ id: await beginPlace(tx, body.place, body.begun_at) })),
  'POST stocktakes/counts': ({ write, body }) => write((tx) => countGear(tx, body).then(() => ({}))),
  'POST stocktakes/withdrawals': ({ write, body }) =>
    write((tx) => withdrawCounts(tx, body.place, body.key).then(() => ({}))),
  'POST stocktakes/outcome': async ({ app, write, body }) => {
    const { dataDir, databaseUrl } = app.options
    const survey =
      body.status === 'paused'
        ? null
        : await app.runJob('surveyStocktake', { dataDir, databaseUrl, place: body.place })
    return write(async (tx) => ({ id: await endStocktake(tx, body, survey) }))
  },
}
