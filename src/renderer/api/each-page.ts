import type { Page } from '@shared/api/fields'
import { LIMITS } from '@shared/limits'
import { api } from './api'
import type { ListKey } from './route-types'

/** A whole list, page by page. */
export async function* eachPage<Item>(
  route: ListKey,
  query: object,
  params?: object,
): AsyncGenerator<Item[]> {
  for (let page = 1; ; page++) {
    const options = { params, query: { ...query, page, per_page: LIMITS.perPage } }
    const { data, meta } = (await api(route, options as object)) as unknown as Page<Item>
    yield data
    if (data.length === 0 || page * meta.per_page >= meta.total) return
  }
}
