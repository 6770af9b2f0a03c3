import { z } from 'zod'
import { LIMITS } from '../limits'
import { isoInstant, listQuery } from './fields'
import { defineRoutes } from './route'

export const BACKUP_KINDS = ['daily', 'manual', 'uploaded', 'before_restore', 'before_update'] as const
export type BackupKind = (typeof BACKUP_KINDS)[number]

const backup = z.object({
  name: z.string(),
  kind: z.enum(BACKUP_KINDS),
  /** The moment whose state it holds. */
  created_at: isoInstant,
  bytes: z.int(),
})
export type Backup = z.output<typeof backup>

export const backupRoutes = defineRoutes({
  'GET backups': {
    summary: "The backups in the server's folder, newest first",
    access: 'admin',
    query: listQuery.pick({ page: true, per_page: true }),
    response: z.object({
      data: z.array(backup),
      meta: z.object({ total: z.int(), page: z.int(), per_page: z.int() }),
      folder: z.string(),
      /** Why the last daily backup failed, if it did. */
      daily_failure: z.string().nullable(),
    }),
  },
  'POST backups': { summary: 'Makes a backup now', access: 'admin', response: backup },
  'POST backups/upload': {
    summary: 'Checks a backup file and adds it to the list',
    access: 'admin',
    body: { maxBytes: LIMITS.backupBytes, streamed: true },
    response: backup,
  },
  'GET backups/{name}': { summary: "A backup's file", access: 'admin', response: 'application/octet-stream' },
  'DELETE backups/{name}': { summary: 'Deletes a backup', access: 'admin', response: backup },
  'POST backups/{name}/restore': {
    summary: 'Replaces all data with a backup, after backing up what it replaces',
    access: 'admin',
    response: z.object({
      created_at: isoInstant,
      kept_in: z.string().nullable(),
      /** False if the replaced data could not tell who has been shut out since the backup. */
      kept_revocations: z.boolean(),
    }),
  },
})
