import { createReadStream } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import path from 'node:path'
import { Readable } from 'node:stream'
import type { Backup, backupRoutes } from '@shared/api/backups'
import { iso } from '@server/base/db/tables/columns'
import type { Handlers } from '@server/base/http/call'
import type { App } from '@server/base/runtime/app'
import { translate } from '@server/base/translate'
import { backupFolder, backupPath, fileOf, findBackup, listBackups } from './backup-folder'
import { readPlan } from './daily-backup'
import { partialName, saveWhole } from '@server/base/files/save-whole'

async function addUpload(app: App, bytes: AsyncIterable<Uint8Array>): Promise<Backup> {
  const { dataDir } = app.options
  const unchecked = partialName(path.join(backupFolder(dataDir), 'upload'))
  try {
    await saveWhole(unchecked, bytes)
    const file = backupPath(dataDir, 'uploaded', (await app.runJob('checkBackup', unchecked)).created_at)
    await rename(unchecked, file)
    return await findBackup(dataDir, path.basename(file))
  } finally {
    await rm(unchecked, { force: true })
  }
}

export const backupHandlers: Handlers<typeof backupRoutes> = {
  'GET backups': async ({ app, db, query: { page, per_page }, language }) => {
    const backups = await listBackups(app.options.dataDir)
    const { failure } = await readPlan(db)
    return {
      data: backups.slice((page - 1) * per_page, page * per_page),
      meta: { total: backups.length, page, per_page },
      folder: backupFolder(app.options.dataDir),
      daily_failure: failure ? translate(language, failure.key, failure.params) : null,
    }
  },

  'POST backups': async ({ app, now }) => {
    const { dataDir, databaseUrl } = app.options
    const file = backupPath(dataDir, 'manual', now)
    await app.runJob('makeBackup', { dataDir, databaseUrl, file, now })
    return findBackup(dataDir, path.basename(file))
  },

  'POST backups/upload': ({ app, body }) => addUpload(app, body),

  'GET backups/{name}': async ({ app: { options }, params }) => {
    const backup = await findBackup(options.dataDir, params.name)
    return new Response(Readable.toWeb(createReadStream(fileOf(options.dataDir, backup))) as ReadableStream, {
      headers: {
        'Content-Type': 'application/octet-stream',
        'Content-Length': String(backup.bytes),
        'Content-Disposition': `attachment; filename="${backup.name}"`,
      },
    })
  },

  'DELETE backups/{name}': async ({ app: { options }, params }) => {
    const backup = await findBackup(options.dataDir, params.name)
    await rm(fileOf(options.dataDir, backup))
    return backup
  },

  'POST backups/{name}/restore': async ({ app, params, now }) => {
    const { dataDir, databaseUrl } = app.options
    const file = fileOf(dataDir, await findBackup(dataDir, params.name))
    const { madeAt, keptIn, keptRevocations } = await app.runJob('restoreBackup', {
      dataDir,
      databaseUrl,
      file,
      now,
    })
    return {
      created_at: iso(madeAt),
      kept_in: keptIn && path.basename(keptIn),
      kept_revocations: keptRevocations,
    }
  },
}
