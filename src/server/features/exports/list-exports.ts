// Lists with every field that their import reads, so that they import again without a change.
import type { ListQuery, Page } from '@shared/api/fields'
import type { listExportRoutes } from '@shared/api/list-exports'
import type { ExportCell, ExportFormat } from '@shared/exports'
import { LIMITS } from '@shared/limits'
import type { Call, Handlers } from '@server/base/http/call'
import { download } from '@server/base/http/download'
import { translate } from '@server/base/translate'
import { listUsers } from '@server/features/accounts/users/present-users'
import { listCollections } from '@server/features/catalog/bundles'
import { listCustomers } from '@server/features/customers/customers'

async function exportList<Item>(
  { app, language, query: { format } }: Call<unknown, { format: ExportFormat }>,
  name: string,
  columns: string[],
  list: (paging: Pick<ListQuery, 'page' | 'per_page'>) => Promise<Page<Item>>,
  rowsOf: (item: Item) => ExportCell[][],
): Promise<Response> {
  const rows: ExportCell[][] = []
  for (let page = 1, isFull = true; isFull; page++) {
    const { data } = await list({ page, per_page: LIMITS.perPage })
    for (const item of data) rows.push(...rowsOf(item))
    isFull = data.length === LIMITS.perPage
  }
  const header = columns.map((column) => translate(language, `exports:column.${column}`))
  return download(
    await app.runJob('writeTable', { header, rows, format }),
    translate(language, `exports:${name}`),
    format,
  )
}

export const listExportHandlers: Handlers<typeof listExportRoutes> = {
  'GET exports/customers': (call) =>
    exportList(
      call,
      'customers',
      ['unique_id', 'name', 'address', 'contact', 'support', 'event_types'],
      (paging) => listCustomers(call, { ...call.query, ...paging }),
      (it) => [[it.unique_id, it.name, it.address, it.contact, it.support, it.event_types.join(', ')]],
    ),
  'GET exports/users': (call) =>
    exportList(
      call,
      'users',
      ['email', 'firstname', 'lastname', 'role', 'customer', 'code'],
      (paging) => listUsers(call.db, { ...call.query, ...paging }),
      ({ email, firstname, lastname, role, customer, code }) => [
        [
          email,
          firstname,
          lastname,
          translate(call.language, `exports:role.${role}`),
          customer?.name ?? null,
          code,
        ],
      ],
    ),
  'GET exports/bundles': (call) =>
    exportList(
      call,
      'bundles',
      ['bundle', 'description', 'hidden', 'article_code', 'article', 'amount'],
      (paging) => listCollections(call, { ...call.query, ...paging }),
      ({ name, description, hidden, articles }) => {
        const flag = translate(call.language, hidden ? 'exports:yes' : 'exports:no')
        return articles.map(({ article, amount }) => [
          name,
          description,
          flag,
          article.code,
          article.name,
          amount,
        ])
      },
    ),
}
