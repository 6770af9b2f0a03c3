import type { settingRoutes } from '@shared/api/administration'
import type { Handlers } from '@server/base/http/call'
import { changeSettings, listAllSettings } from './change-settings'

export const settingHandlers: Handlers<typeof settingRoutes> = {
  'GET settings/all': async ({ db }) => ({ data: await listAllSettings(db) }),

  'PUT settings': ({ body, write }) =>
    write(async (tx) => {
      await changeSettings(tx, body.data)
      return { data: await listAllSettings(tx.db) }
    }),
}
