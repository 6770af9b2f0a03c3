import type { exportRoutes } from '@shared/api/exports'
import { LIMITS } from '@shared/limits'
import type { Handlers } from '@server/base/http/call'
import { download } from '@server/base/http/download'
import { translate } from '@server/base/translate'
import { listArticles } from '@server/features/catalog/present-articles'
import { articleTable } from './article-table'

export const exportHandlers: Handlers<typeof exportRoutes> = {
  async 'GET exports/articles'(call) {
    const { format, ...filters } = call.query
    const ids: number[] = []
    for (let page = 1; ids.length === (page - 1) * LIMITS.perPage; page++) {
      const { data } = await listArticles(call, { ...filters, page, per_page: LIMITS.perPage })
      ids.push(...data.map((article) => article.id))
    }
    const table = await articleTable(call.db, ids, call.language)
    return download(
      await call.app.runJob('writeTable', { ...table, format }),
      translate(call.language, 'exports:articles'),
      format,
    )
  },
  async 'POST exports'({ app, body, query: { format, title } }) {
    return download(await app.runJob('convertTable', { format, json: body }), title, format)
  },
}
