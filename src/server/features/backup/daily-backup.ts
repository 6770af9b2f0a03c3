import { rm } from 'node:fs/promises'
import { DateTime } from 'luxon'
import type { Overview } from '@shared/api/overview'
import { DAY_MS } from '@shared/durations'
import { LIMITS } from '@shared/limits'
import { SYSTEM, type Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { explainFailure } from '@server/base/db/failures'
import type { Message } from '@server/base/errors'
import type { App } from '@server/base/runtime/app'
import { repeat } from '@server/base/runtime/repeat'
import { readSetting, readTimeZone } from '@server/base/settings/read-settings'
import { storeSetting } from '@server/base/settings/store-setting'
import { needsSetup } from '@server/features/accounts/auth/setup'
import { backupPath, fileOf, isMisdated, listBackups, removeAbandoned } from './backup-folder'

const CHECK_MS = 60_000
const RETRY_MS = 3_600_000
const HOUR_OF_DAY = 3
const PLAN_KEY = 'backup.daily'

/** Kept in the database, where every process sees it. */
interface Plan {
  dueAt?: number
  failure?: Message
}

export async function readPlan(db: Db): Promise<Plan> {
  return JSON.parse(await readSetting(db, PLAN_KEY, '{}'))
}

async function writePlan(tx: Tx, plan: Plan): Promise<void> {
  await storeSetting(tx.db, PLAN_KEY, JSON.stringify(plan))
  tx.touch('administration')
}

async function planNextNight(tx: Tx): Promise<void> {
  const today = DateTime.fromMillis(tx.now, { zone: await readTimeZone(tx.db) })
    .startOf('day')
    .set({ hour: HOUR_OF_DAY })
  await writePlan(tx, { dueAt: (today.toMillis() > tx.now ? today : today.plus({ days: 1 })).toMillis() })
}

/** No night is two days away, so a later plan was made by a clock that ran ahead. */
function isDue(dueAt: number, now: number): boolean {
  return dueAt <= now || dueAt > now + 2 * DAY_MS
}

/** Putting it off before making it keeps other processes away, and brings a second try after a crash. */
async function claim(tx: Tx): Promise<boolean> {
  const plan = await readPlan(tx.db)
  if (plan.dueAt === undefined) await planNextNight(tx)
  if (plan.dueAt === undefined || !isDue(plan.dueAt, tx.now)) return false
  await writePlan(tx, { ...plan, dueAt: tx.now + RETRY_MS })
  return true
}

export async function backUpIfDue(app: App): Promise<void> {
  const { dataDir, databaseUrl } = app.options
  const now = app.now()
  // Backups of an empty database must not push out those of the firm that was there before.
  if (!isDue((await readPlan(app.db)).dueAt ?? 0, now) || (await needsSetup(app.db))) return
  if (!(await app.write(SYSTEM, claim))) return
  try {
    await removeAbandoned(dataDir)
    await app.runJob('makeBackup', { dataDir, databaseUrl, file: backupPath(dataDir, 'daily', now), now })
    const daily = (await listBackups(dataDir)).filter(
      (backup) => backup.kind === 'daily' && !isMisdated(backup, now),
    )
    for (const old of daily.slice(LIMITS.dailyBackups)) await rm(fileOf(dataDir, old), { force: true })
  } catch (error) {
    const failure = explainFailure(error)?.reason ?? { key: 'errors:internal' }
    // Whatever stopped the backup may stop this note too; the first error is the one to report.
    await app.write(SYSTEM, (tx) => writePlan(tx, { dueAt: now + RETRY_MS, failure })).catch(() => undefined)
    throw error
  }
  await app.write(SYSTEM, planNextNight)
}

export async function readBackupState({ options, db, now }: App): Promise<Overview['backup']> {
  const backups = await listBackups(options.dataDir)
  const last = backups.find((backup) => backup.kind !== 'uploaded' && !isMisdated(backup, now()))
  if (last) return { last_at: last.created_at, is_overdue: now() - Date.parse(last.created_at) > 2 * DAY_MS }
  const { dueAt = Infinity, failure } = await readPlan(db)
  return { last_at: null, is_overdue: failure !== undefined || now() - dueAt > DAY_MS }
}

/** A server that is off at night makes up for it a minute after its next start. */
export function startDailyBackup(app: App): () => void {
  const stop = repeat(CHECK_MS, () => backUpIfDue(app), 'The daily backup failed:')
  // A backup may take minutes, so the server does not wait for it.
  return () => void stop()
}
