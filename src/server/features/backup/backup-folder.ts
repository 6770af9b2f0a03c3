// The backups that a server keeps, in `backups` in its data folder. A file's name says why and when it was made.
import { readdir, rm, stat } from 'node:fs/promises'
import path from 'node:path'
import { DateTime } from 'luxon'
import { BACKUP_KINDS, type Backup, type BackupKind } from '@shared/api/backups'
import { DAY_MS } from '@shared/durations'
import { iso } from '@server/base/db/tables/columns'
import { notFound } from '@server/base/errors'
import { PARTIAL_MARK } from '@server/base/files/save-whole'

const STAMP = "yyyy-MM-dd'T'HHmmss.SSS'Z'"
const ABANDONED_AFTER_MS = 86_400_000

export const backupFolder = (dataDir: string): string => path.join(dataDir, 'backups')

export function stampOf(instant: number): string {
  return DateTime.fromMillis(instant, { zone: 'utc' }).toFormat(STAMP, { locale: 'en' })
}

export function backupPath(dataDir: string, kind: BackupKind, instant: number): string {
  return path.join(backupFolder(dataDir), `${stampOf(instant)}-${kind}.rampe`)
}

async function filesIn(dataDir: string): Promise<string[]> {
  return readdir(backupFolder(dataDir)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return []
    throw error
  })
}

async function describeBackup(dataDir: string, name: string): Promise<Backup | null> {
  const [, stamp = '', word] = /^([\dT.-]+Z)-(\w+)\.rampe$/.exec(name) ?? []
  const kind = BACKUP_KINDS.find((known) => known === word)
  const made = DateTime.fromFormat(stamp, STAMP, { zone: 'utc', locale: 'en' })
  if (!kind || !made.isValid) return null
  const file = await stat(path.join(backupFolder(dataDir), name)).catch(() => null)
  return file && { name, kind, created_at: iso(made.toMillis()), bytes: file.size }
}

/** Newest first. */
export async function listBackups(dataDir: string): Promise<Backup[]> {
  const names = (await filesIn(dataDir)).sort().reverse()
  return (await Promise.all(names.map((name) => describeBackup(dataDir, name)))).filter(
    (found) => found !== null,
  )
}

/** Made by a clock that ran ahead, it would pass for the newest until then. */
export function isMisdated({ created_at }: Backup, now: number): boolean {
  return Date.parse(created_at) > now + DAY_MS
}

export async function findBackup(dataDir: string, name: string): Promise<Backup> {
  const backup = await describeBackup(dataDir, name)
  if (!backup) throw notFound()
  return backup
}

export function fileOf(dataDir: string, { name }: Backup): string {
  return path.join(backupFolder(dataDir), name)
}

/** Removes what a process left half written when it was ended. */
export async function removeAbandoned(dataDir: string): Promise<void> {
  for (const name of (await filesIn(dataDir)).filter((file) => file.includes(PARTIAL_MARK))) {
    const file = path.join(backupFolder(dataDir), name)
    if ((await stat(file)).mtimeMs < Date.now() - ABANDONED_AFTER_MS) await rm(file, { force: true })
  }
}
