import { existsSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import path from 'node:path'
import { SYSTEM } from '@server/base/db/context'
import { Database, sqliteFile, type DatabaseLocation } from '@server/base/db/database'
import type { Driver } from '@server/base/db/driver'
import { explainFailure, isDamage } from '@server/base/db/failures'
import { SCHEMA_VERSION } from '@server/base/db/migrate'
import { releaseClosedFiles } from '@server/base/db/sqlite-connection'
import { completeArchive, readArchiveBack } from '@server/features/documents/archive'
import type { Header } from './backup-file'
import { backupFolder, backupPath, stampOf } from './backup-folder'
import { describeTables } from './describe-tables'
import { keepRevocations, readAccess } from './keep-revocations'
import { keepWebhooks } from './keep-webhooks'
import { writeBackup, type BackupOrder } from './make-backup'
import { openCurrent } from './open-current'
import { SQLITE_SUFFIXES, withStagedBackup } from './stage-backup'
import { emptyTables, insertRows, readLastIds, readRows, setLastId, type Connection } from './table-rows'

export interface Restored {
  /** When the backup was made. */
  madeAt: number
  /** The file that holds what was replaced; null if there was nothing. */
  keptIn: string | null
  /** False if no later state of this firm was there to tell who has been shut out since the backup. */
  keptRevocations: boolean
}

/**
 * Stations and other programs still hold ids that were handed out after the backup, and on a new machine nobody knows
 * how many. The gap grows with the backup's age, so that a later restore of the same file starts beyond this one.
 */
function idGap(backupAgeMs: number): number {
  return 1_000_000 + Math.round(Math.max(0, backupAgeMs) / 100)
}

async function copyTables(from: Connection, to: Connection, gap: number): Promise<void> {
  const tables = await describeTables(SCHEMA_VERSION)
  const replacedIds = await readLastIds(to, tables)
  await emptyTables(to, tables)
  for (const table of tables)
    for await (const rows of readRows(from, table)) await insertRows(to, table, rows)
  for (const [table, id] of Object.entries(await readLastIds(from, tables)))
    await setLastId(to, table, Math.max(id + gap, replacedIds[table] ?? 0))
}

/** One transaction: it is all replaced or nothing is, and no write slips in after the old state was saved. */
async function replaceFirm(
  stage: Driver,
  header: Header,
  { now, ...location }: BackupOrder,
): Promise<Omit<Restored, 'madeAt'>> {
  const database = new Database(await openCurrent(location))
  try {
    return await database.write(async (transaction) => {
      const { db, revision, epoch } = transaction
      const target = { db, dialect: database.dialect }
      const isUnused = revision === 1
      const keptIn = isUnused ? null : backupPath(location.dataDir, 'before_restore', now)
      if (keptIn) await writeBackup(target, SCHEMA_VERSION, keptIn, now)

      await completeArchive(db, location.dataDir)

      const { instance_id } = await db.selectFrom('instance').select('instance_id').executeTakeFirstOrThrow()
      const isGoingBack = instance_id === header.instance_id && revision > header.revision
      const access = isGoingBack ? await readAccess(db) : null
      const webhooks =
        instance_id === header.instance_id ? await db.selectFrom('webhooks').selectAll().execute() : []
      await stage.snapshot((staged) =>
        copyTables({ db: staged, dialect: 'sqlite' }, target, idGap(now - header.created_at)),
      )
      await keepWebhooks(db, webhooks)
      if (access) await keepRevocations({ ...transaction, actor: SYSTEM, now, requestKey: null }, access)

      await db.deleteFrom('revisions').execute()
      await db
        .updateTable('instance')
        .set({
          instance_id: header.instance_id,
          // Counting up would not do: a machine that is lost may have counted to the same number.
          epoch: Math.max(now, epoch + 1, header.epoch + 1),
          revision: Math.max(revision, header.revision + 1),
          are_numbers_confirmed: 0,
        })
        .execute()
      await readArchiveBack(db, location.dataDir)
      return { keptIn, keptRevocations: isGoingBack }
    })
  } finally {
    await database.close()
  }
}

/** A damaged SQLite file can be neither backed up nor emptied, so it is kept as it is. */
async function setAside({ dataDir }: DatabaseLocation, now: number): Promise<string> {
  const [file, keptIn] = [
    sqliteFile(dataDir),
    path.join(backupFolder(dataDir), `${stampOf(now)}-damaged.sqlite`),
  ]
  await releaseClosedFiles()
  for (const suffix of SQLITE_SUFFIXES)
    if (existsSync(file + suffix)) await rename(file + suffix, keptIn + suffix)
  return keptIn
}

/** Replaces the firm with a backup. Servers may go on running: they notice the new epoch. */
export function restoreBackup(order: BackupOrder): Promise<Restored> {
  return withStagedBackup(order.file, order.dataDir, async (stage, header) => {
    const replace = (): ReturnType<typeof replaceFirm> => replaceFirm(stage, header, order)
    const replaced = await replace().catch(async (error: unknown) => {
      // PostgreSQL ends one side when a reader's locks cross ours.
      if (order.databaseUrl && explainFailure(error)?.code === 'database_busy') return replace()
      if (order.databaseUrl || !isDamage(error)) throw error
      const damagedFile = await setAside(order, order.now)
      return { ...(await replace()), keptIn: damagedFile }
    })
    return { madeAt: header.created_at, ...replaced }
  })
}
