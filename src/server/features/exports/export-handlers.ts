import { createReadStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { Readable } from 'node:stream'
import type { exportRoutes } from '@shared/api/exports'
import type { Handlers } from '@server/base/http/call'
import { download } from '@server/base/http/download'
import { translate } from '@server/base/translate'

export const exportHandlers: Handlers<typeof exportRoutes> = {
  async 'GET exports/articles'({ app, actor, now, language, query: { format, ...filters } }) {
    const { dataDir, databaseUrl } = app.options
    const folder = await mkdtemp(path.join(tmpdir(), 'rampe-export-'))
    const remove = (): Promise<void> => rm(folder, { recursive: true, force: true }).catch(console.error)
    const file = path.join(folder, 'articles')
    try {
      await app.runJob('exportArticles', {
        dataDir,
        databaseUrl,
        actor,
        now,
        language,
        filters,
        format,
        file,
      })
    } catch (error) {
      await remove()
      throw error
    }
    const bytes = Readable.toWeb(createReadStream(file).on('close', remove)) as ReadableStream
    return download(bytes, translate(language, 'exports:articles'), format)
  },
  async 'POST exports'({ app, body, query: { format, title } }) {
    return download(await app.runJob('convertTable', { format, json: body }), title, format)
  },
}
