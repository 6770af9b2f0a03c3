import { Table, type TableColumnType } from 'antd'
import { useState, type ReactNode } from 'react'
import type { ApiQuery } from '@shared/api/api'
import type { Page } from '@shared/api/fields'
import type { ItemOf, ListKey } from '@renderer/api/route-types'
import { useApiQuery } from '@renderer/api/use-api'
import { QueryState } from '../basics/query-state'
import type { Column } from './record-list'

const PER_PAGE = 8

interface DialogListProps<Key extends ListKey> {
  route: Key
  query: Partial<ApiQuery<Key>>
  columns: Column<ItemOf<Key>>[]
  empty: string
}

/** A short paged list. Unlike `RecordList` it leaves the URL to the page beneath the dialog. */
export function DialogList<Key extends ListKey>({
  route,
  query,
  columns,
  empty,
}: DialogListProps<Key>): ReactNode {
  type Item = ItemOf<Key>
  const [page, setPage] = useState(1)
  const list = useApiQuery(route, {
    query: { ...query, page, per_page: PER_PAGE } as ApiQuery<Key>,
    keepPrevious: true,
    quiet: true,
  })
  return (
    <QueryState query={list}>
      {(answer) => (
        <Table<Item>
          className="dialog-list"
          size="small"
          rowKey="id"
          dataSource={(answer as Page<Item>).data}
          columns={columns.map(({ render, ...column }): TableColumnType<Item> => ({
            ...column,
            render: (_, item) => render(item),
          }))}
          locale={{ emptyText: empty }}
          pagination={{
            current: page,
            pageSize: PER_PAGE,
            total: (answer as Page<Item>).meta.total,
            hideOnSinglePage: true,
            showSizeChanger: false,
            onChange: setPage,
          }}
        />
      )}
    </QueryState>
  )
}
