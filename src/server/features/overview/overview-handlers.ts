import type { overviewRoutes } from '@shared/api/overview'
import type { Handlers } from '@server/base/http/call'
import { readBackupState } from '@server/features/backup/daily-backup'
import { readSetup } from './setup-steps'
import { listShortages, listShortEvents } from './shortages'
import { listWork } from './todays-work'
import { rankByUse } from './usage'

const SHOWN = 6
const SHOWN_TO_CREW = 12

export const overviewHandlers: Handlers<typeof overviewRoutes> = {
  'GET overview/work': async (reader) => ({
    ...(await listWork(reader, SHOWN_TO_CREW, reader.query.warehouse_id)),
    shortages: await listShortages(reader, SHOWN_TO_CREW, reader.query.warehouse_id),
  }),
  'GET overview/short-events': async (reader) => ({ data: await listShortEvents(reader) }),
  'GET overview': async (reader) => ({
    setup: await readSetup(reader.db),
    backup: await readBackupState(reader.app),
    ...(await listWork(reader, SHOWN, reader.query.warehouse_id)),
    shortages: await listShortages(reader, SHOWN, reader.query.warehouse_id),
    ...(await rankByUse(reader)),
  }),
}
