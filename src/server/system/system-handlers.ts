import type { systemRoutes } from '@shared/api/system'
import { API_LEVEL, MIN_CLIENT_LEVEL } from '@shared/limits'
import { needsSetup } from '../auth/setup'
import { iso } from '../db/tables/columns'
import { DEMO_ACCOUNTS } from '../demo/demo-accounts'
import type { Handlers } from '../http/call'
import { buildOpenApi } from '../http/openapi'
import { listPublicSettings } from '../settings/read-settings'

let openApi: Record<string, unknown> | undefined

export const systemHandlers: Handlers<typeof systemRoutes> = {
  'GET meta': async ({ app, db, now }) => ({
    ...(await db.selectFrom('instance').select(['instance_id', 'epoch']).executeTakeFirstOrThrow()),
    api_level: API_LEVEL,
    min_client_level: MIN_CLIENT_LEVEL,
    now: iso(now),
    environment: app.options.demo ? 'demo' : process.env.RAMPE_ENV || 'production',
    needs_setup: await needsSetup(db),
    demo_accounts: app.options.demo ? DEMO_ACCOUNTS : [],
  }),

  'GET health': async ({ db }) => {
    await db.selectFrom('instance').select('revision').executeTakeFirstOrThrow()
    return { status: 'ok' }
  },

  'GET openapi.json': async () => (openApi ??= buildOpenApi()),

  'GET settings': async ({ db }) => ({ data: await listPublicSettings(db) }),
}
