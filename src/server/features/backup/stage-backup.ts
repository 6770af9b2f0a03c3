import { mkdir, rm } from 'node:fs/promises'
import path from 'node:path'
import type { Driver } from '@server/base/db/driver'
import { explainFailure } from '@server/base/db/failures'
import { migrate, MIGRATIONS } from '@server/base/db/migrate'
import { releaseClosedFiles } from '@server/base/db/sqlite-connection'
import { openSqlite } from '@server/base/db/sqlite-driver'
import { damaged, readHeader, readPages, type Header } from './backup-file'
import { backupFolder } from './backup-folder'
import { describeTables } from './describe-tables'
import { partialName } from '@server/base/files/save-whole'
import { emptyTables, insertRows, setLastId, type Connection } from './table-rows'

export const SQLITE_SUFFIXES = ['', '-wal', '-shm']

async function load(stage: Connection, file: string, header: Header): Promise<void> {
  const tables = await describeTables(header.format)
  // What the migrations put in, such as the first settings, is in the backup too.
  await emptyTables(stage, tables)
  for await (const { table: name, columns, rows } of readPages(file)) {
    const table = tables.find((known) => known.name === name)
    if (!table || !columns.every((column) => table.columns.includes(column))) throw damaged()
    for (const index of table.binaryColumns.map((column) => columns.indexOf(column)))
      for (const cells of rows)
        cells[index] = cells[index] === null ? null : Buffer.from(cells[index] as string, 'base64')
    await insertRows(stage, { ...table, columns }, rows)
  }
  for (const [table, id] of Object.entries(header.last_ids)) await setLastId(stage, table, id)
}

/**
 * Loads a backup into a database of its own, and migrates that. So the whole file has met its checksum and every
 * constraint, and is in today's format, before `work` gets it.
 */
export async function withStagedBackup<Result>(
  file: string,
  dataDir: string,
  work: (stage: Driver, header: Header) => Promise<Result>,
): Promise<Result> {
  const header = await readHeader(file)
  await mkdir(backupFolder(dataDir), { recursive: true, mode: 0o700 })
  const stageFile = partialName(path.join(backupFolder(dataDir), 'restore'))
  const stage = openSqlite(stageFile)
  try {
    await migrate(stage, { migrations: MIGRATIONS.slice(0, header.format) })
    await stage
      .transaction((db) => load({ db, dialect: 'sqlite' }, file, header))
      .catch((error: unknown) => {
        throw explainFailure(error) ?? damaged()
      })
    await migrate(stage)
    // Gives back the room of its log, which is as large as the data; it opens again by itself.
    await stage.close()
    return await work(stage, header)
  } finally {
    await stage.close()
    await releaseClosedFiles()
    // What cannot be removed now goes with a later daily backup.
    await Promise.allSettled(SQLITE_SUFFIXES.map((suffix) => rm(stageFile + suffix, { force: true })))
  }
}
