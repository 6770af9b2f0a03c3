import { openDriver, type DatabaseLocation } from '@server/base/db/database'
import { requireKnownFormat } from '@server/base/db/migrate'
import { version } from '../../../../package.json'
import { encodeBackup, FILE_VERSION, type RowPage } from './backup-file'
import { describeTables, type Table } from './describe-tables'
import { saveWhole } from '@server/base/files/save-whole'
import { holdOffRestores, readLastIds, readRows, type Connection } from './table-rows'

export interface BackupOrder extends DatabaseLocation {
  file: string
  now: number
}

async function* pagesOf(connection: Connection, tables: Table[]): AsyncGenerator<RowPage> {
  for (const table of tables) {
    const binary = table.binaryColumns.map((column) => table.columns.indexOf(column))
    for await (const rows of readRows(connection, table)) {
      for (const index of binary)
        for (const cells of rows) cells[index] = (cells[index] as Buffer | null)?.toString('base64') ?? null
      yield { table: table.name, columns: table.columns, rows }
    }
  }
}

/** Writes what one transaction sees. */
export async function writeBackup(
  connection: Connection,
  format: number,
  file: string,
  now: number,
): Promise<void> {
  const tables = await describeTables(format)
  await holdOffRestores(connection, tables)
  const instance = await connection.db
    .selectFrom('instance')
    .select(['instance_id', 'epoch', 'revision'])
    .executeTakeFirstOrThrow()
  const last_ids = await readLastIds(connection, tables)
  const header = {
    rampe_backup: FILE_VERSION,
    format,
    program: version,
    created_at: now,
    ...instance,
    last_ids,
  }
  await saveWhole(file, encodeBackup(header, pagesOf(connection, tables)))
}

/** Backs up one moment's state, while others go on writing. */
export async function makeBackup({ file, now, ...location }: BackupOrder): Promise<void> {
  const driver = await openDriver(location)
  try {
    const format = await requireKnownFormat(driver.db)
    await driver.snapshot((db) => writeBackup({ db, dialect: driver.dialect }, format, file, now))
  } finally {
    await driver.close()
  }
}
