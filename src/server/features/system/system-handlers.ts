import type { systemRoutes } from '@shared/api/system'
import { API_LEVEL, MIN_CLIENT_LEVEL } from '@shared/limits'
import { iso } from '@server/base/db/tables/columns'
import type { Handlers } from '@server/base/http/call'
import { listPublicSettings } from '@server/base/settings/read-settings'
import { needsSetup } from '@server/features/accounts/auth/setup'
import { version } from '../../../../package.json'
import { DEMO_ACCOUNTS } from './demo-accounts'

let openApi: Record<string, unknown> | undefined

export const systemHandlers: Handlers<typeof systemRoutes> = {
  'GET meta': async ({ app, db, now }) => ({
    ...(await db.selectFrom('instance').select(['instance_id', 'epoch']).executeTakeFirstOrThrow()),
    version,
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

  'GET openapi.json': async () => (openApi ??= (await import('@server/base/http/openapi')).buildOpenApi()),

  'GET settings': async ({ db }) => ({ data: await listPublicSettings(db) }),
}
