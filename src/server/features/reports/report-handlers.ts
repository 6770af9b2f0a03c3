import type { reportRoutes } from '@shared/api/reports'
import { refuse } from '@server/base/errors'
import type { Handlers } from '@server/base/http/call'

export const reportHandlers: Handlers<typeof reportRoutes> = {
  'GET reports'({ app, query, language }) {
    if (query.to < query.from) throw refuse('billing:period_order', {}, 'to')
    const { dataDir, databaseUrl } = app.options
    return app.runJob('makeReport', { dataDir, databaseUrl, language, ...query })
  },
}
