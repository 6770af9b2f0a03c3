import { useQueries } from '@tanstack/react-query'
import { Select, type SelectProps } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiQuery, RouteKey } from '@shared/api/api'
import type { Page } from '@shared/api/fields'
import { api } from '@renderer/api/api'
import type { ItemOf, ListKey } from '@renderer/api/route-types'
import { useApiQuery } from '@renderer/api/use-api'
import { useDebounced } from '../basics/use-debounced'

interface RemoteSelectProps<Key extends ListKey> extends Omit<SelectProps, 'options' | 'showSearch'> {
  route: Key
  query?: Partial<ApiQuery<Key>>
  /** The record's name by default. */
  labelOf?: (item: ItemOf<Key>) => string
}

/** Picks the id of a record, or with `mode="multiple"` several, from a list that the server searches. */
export function RemoteSelect<Key extends ListKey>({
  route,
  query,
  labelOf,
  ...select
}: RemoteSelectProps<Key>): ReactNode {
  type Item = ItemOf<Key> & { id: number; name: string }
  const { t } = useTranslation()
  const [search, setSearch] = useState('')
  const q = useDebounced(search.trim())
  const list = useApiQuery(route, {
    query: { ...query, q } as ApiQuery<Key>,
    keepPrevious: true,
    quiet: true,
  })
  const found = (list.data as Page<Item> | undefined)?.data ?? []

  // A chosen record may be archived or on a later page, and still needs its name.
  const chosenIds = [select.value as number | number[] | null | undefined].flat().filter((id) => id != null)
  const recordRoute = `${route}/{id}` as RouteKey
  const chosen = useQueries({
    queries: chosenIds.map((id) => ({
      queryKey: [recordRoute, { id }, 'chosen'],
      queryFn: () =>
        api(recordRoute, { params: { id }, quiet: true } as object) as Promise<unknown> as Promise<Item>,
      initialData: found.find((item) => item.id === id),
      enabled: !list.isPending && !found.some((item) => item.id === id),
    })),
  })
  const label = (item: Item): string => (labelOf ? labelOf(item) : item.name)

  return (
    <Select
      allowClear
      // A dialog takes the focus as it opens, and gives it back by this.
      data-autofocus={select.autoFocus}
      loading={list.isFetching}
      showSearch={{ filterOption: false, onSearch: setSearch }}
      onOpenChange={(isOpen) => isOpen || setSearch('')}
      options={found.map((item) => ({ value: item.id, label: label(item) }))}
      labelRender={({ value }) => {
        const item = found.find(({ id }) => id === value) ?? chosen[chosenIds.indexOf(Number(value))]?.data
        return item ? label(item) : '…'
      }}
      notFoundContent={list.isError ? list.error.text : t(list.isFetching ? 'loading' : 'nothingFound')}
      {...select}
    />
  )
}
