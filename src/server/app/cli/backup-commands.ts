import { statSync } from 'node:fs'
import path from 'node:path'
import { sqliteFile } from '@server/base/db/database'
import { iso } from '@server/base/db/tables/columns'
import { makeBackup } from '@server/features/backup/make-backup'
import { appOptions, dataCommand, existingAppOptions, type DataFlags } from './data-options'

export const backupCommand = dataCommand(
  'backup',
  'write all data and pictures to one file; Rampe may go on running',
)
  .argument('<file>', 'the file to write')
  .action(async (name: string, flags: DataFlags) => {
    const options = existingAppOptions(flags)
    const file = path.resolve(name)
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
      throw new Error(`${file} is not a file.`)
    if (file.replace(/-(wal|shm)$/, '') === sqliteFile(options.dataDir))
      throw new Error(`${file} is the database itself. Name another file.`)
    await makeBackup({ ...options, file, now: Date.now() })
    console.log(`Wrote the backup ${file}.`)
  })

export const restoreCommand = dataCommand(
  'restore',
  'replace all data with a backup, and keep what it replaces',
)
  .argument('<file>', 'the backup')
  .action(async (name: string, flags: DataFlags) => {
    const { restoreBackup } = await import('@server/features/backup/restore-backup')
    const { madeAt, keptIn, keptRevocations } = await restoreBackup({
      ...appOptions(flags),
      file: path.resolve(name),
      now: Date.now(),
    })
    console.log(`Restored the backup of ${iso(madeAt)}.`)
    if (keptIn) console.log(`What it replaced is kept in ${keptIn}.`)
    console.log(
      keptRevocations
        ? 'Locks, new passwords and revoked keys, badges and stations stay in force.'
        : 'Rampe cannot know who has been shut out since then. Check the users, API keys, badges and stations: all are as in the backup, passwords too.',
    )
  })
