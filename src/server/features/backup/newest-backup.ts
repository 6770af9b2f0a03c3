import type { Backup } from '@shared/api/backups'
import { sortBy } from '@shared/iterables'
import { checkBackup } from './backup-file'
import { fileOf, isMisdated, listBackups } from './backup-folder'

/** The backup to offer for a damaged database: one that is whole, and not a state that somebody chose to replace. */
export async function findNewestBackup(dataDir: string): Promise<Backup | undefined> {
  for (const backup of sortBy(await listBackups(dataDir), (one) => [isMisdated(one, Date.now())])) {
    if (backup.kind !== 'before_restore' && (await checkBackup(fileOf(dataDir, backup)).catch(() => null)))
      return backup
  }
  return undefined
}
