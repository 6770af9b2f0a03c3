import { PERIOD_FIELDS, type WithInstants } from '@shared/api/events'
import { startOfDay } from '@shared/care/days'
import type { Db } from '@server/base/db/driver'
import { readTimeZone } from '@server/base/settings/read-settings'

/** Where a query names a period by dates, each stands for its midnight in the firm's time zone. */
export async function withInstants<Query extends object>(db: Db, query: Query): Promise<WithInstants<Query>> {
  const resolved = { ...query } as Record<string, unknown>
  for (const name of PERIOD_FIELDS) {
    const given = resolved[name]
    if (typeof given === 'string') resolved[name] = startOfDay(given, await readTimeZone(db))
  }
  return resolved as WithInstants<Query>
}
