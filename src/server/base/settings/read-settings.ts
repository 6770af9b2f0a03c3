import { dayOf } from '@shared/care/days'
import { USUAL_TIME_ZONE } from '@shared/limits'
import type { Reader } from '../db/context'
import type { Db } from '../db/driver'
import { prepareOne } from '../db/prepare'

/** Everything under these prefixes is for admins' eyes only, but for whether billing is on. */
const PRIVATE_PREFIXES = ['mail.', 'backup.', 'security.', 'documents.', 'billing.']

export async function listPublicSettings(db: Db): Promise<{ key: string; value: string }[]> {
  const settings = await db.selectFrom('settings').selectAll().orderBy('key').execute()
  return settings.filter(
    ({ key }) => key === 'billing.enabled' || !PRIVATE_PREFIXES.some((prefix) => key.startsWith(prefix)),
  )
}

const selectSetting = prepareOne((db, { key }: { key: string }) =>
  db.selectFrom('settings').select('value').where('key', '=', key),
)

export async function readSetting(db: Db, key: string, fallback: string): Promise<string> {
  const setting = await selectSetting(db, { key })
  return setting?.value || fallback
}

export function readTimeZone(db: Db): Promise<string> {
  return readSetting(db, 'general.timeZone', USUAL_TIME_ZONE)
}

/** The date in the firm's time zone. */
export async function readToday({ db, now }: Reader): Promise<string> {
  return dayOf(now, await readTimeZone(db))
}

/** For how many days from now gear that is overdue still counts as away. */
export async function readOverdueDays(db: Db): Promise<number> {
  return Number(await readSetting(db, 'general.overdueDays', '7'))
}
