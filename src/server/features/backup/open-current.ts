import { openDriver, type DatabaseLocation } from '@server/base/db/database'
import type { Driver } from '@server/base/db/driver'
import { migrate } from '@server/base/db/migrate'
import { type Migration } from '@server/base/db/migrations/migration'
import { backupPath } from './backup-folder'
import { writeBackup } from './make-backup'

/** Opens the database and brings it to this program's format. Without a backup first, no migration runs. */
export async function openCurrent(location: DatabaseLocation, migrations?: Migration[]): Promise<Driver> {
  const driver = await openDriver(location)
  try {
    await migrate(driver, {
      migrations,
      async beforeChange(db, format) {
        // Nothing answers meanwhile, and a large firm takes minutes.
        console.error(`Updating the database from format ${format}, after a backup. Please wait.`)
        const now = Date.now()
        const file = backupPath(location.dataDir, 'before_update', now)
        await writeBackup({ db, dialect: driver.dialect }, format, file, now)
      },
    })
    return driver
  } catch (error) {
    await driver.close()
    throw error
  }
}
