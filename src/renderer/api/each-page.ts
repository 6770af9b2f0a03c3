import type { Page } from '@shared/api/fields'
import { LIMITS } from '@shared/limits'
import { api } from './api'
import type { ItemOf, ListKey } from './route-types'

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

export async function allOf<Key extends ListKey>(route: Key, query: object): Promise<ItemOf<Key>[]> {
  const items: ItemOf<Key>[] = []
  for await (const page of eachPage<ItemOf<Key>>(route, query)) items.push(...page)
  return items
}
