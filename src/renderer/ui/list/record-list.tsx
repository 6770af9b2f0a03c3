import { EditOutlined } from '@ant-design/icons'
import { Checkbox, Empty, Table, type TableColumnType, type TableProps } from 'antd'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { ApiParams, ApiQuery } from '@shared/api/api'
import type { Page } from '@shared/api/fields'
import type { ItemOf, ListKey, Resource } from '@renderer/api/route-types'
import { useApiQuery } from '@renderer/api/use-api'
import { IconButton } from '../basics/icon-button'
import { LoadError } from '../basics/query-state'
import { Slot } from '../basics/slot'
import { ArchiveButton } from './archive-button'
import { ExportButton, type ExportRoute } from './export-button'
import { SearchBox } from './search-box'
import { useListState } from './use-list-state'

const PER_PAGE = 25

export interface Column<Item> extends Pick<
  TableColumnType<Item>,
  'width' | 'align' | 'responsive' | 'className'
> {
  title: string
  render: (item: Item) => ReactNode
  /** The server's name for sorting by this column. */
  sort?: string
}

interface RecordListProps<Key extends ListKey> {
  route: Key
  params?: ApiParams<Key>
  /** For a list that can be imported: a file with every field, instead of the columns on screen. */
  exportRoute?: ExportRoute
  /** Filters. Keep them in the URL with `useListState`. */
  query?: Partial<ApiQuery<Key>>
  columns: Column<ItemOf<Key>>[]
  /** What to do next, for when there is nothing yet. */
  empty: ReactNode
  /** Adds the archive switch, and a button to archive or restore each row. */
  archive?: Resource
  archiveWarning?: (item: ItemOf<Key>) => ReactNode
  editPath?: (item: ItemOf<Key>) => string
  rowActions?: (item: ItemOf<Key>) => ReactNode
  /** Where rows are ticked: the query that selects just those, for printing and exporting. */
  ticked?: Partial<ApiQuery<Key>>
  filters?: ReactNode
  toolbar?: ReactNode
  /** Where it differs from the server's. */
  defaultSort?: string
  searchable?: boolean
  searchPlaceholder?: string
  /** For a second list on the same page. */
  urlPrefix?: string
  table?: TableProps<ItemOf<Key>>
}

/** A list that the server searches, sorts and pages, with its state in the URL. */
export function RecordList<Key extends ListKey>(props: RecordListProps<Key>): ReactNode {
  type Item = ItemOf<Key>
  const { route, archive, editPath, rowActions, searchable = true } = props
  const { t } = useTranslation()
  const navigate = useNavigate()
  const state = useListState(props.urlPrefix)
  const [q, sort] = [state.get('q'), state.get('sort') ?? props.defaultSort]
  const archived = archive !== undefined && state.get('archived') === '1'
  const page = state.getNumber('page') ?? 1
  const perPage = state.getNumber('per_page') ?? PER_PAGE
  const selection = { q, sort, ...(archived && { archived }), ...props.query }
  const list = useApiQuery(route, {
    params: props.params,
    query: { ...selection, page, per_page: perPage } as ApiQuery<Key>,
    keepPrevious: true,
  })
  const answer = list.data as Page<Item> | undefined

  const lastPage = Math.max(1, Math.ceil((answer?.meta.total ?? 0) / perPage))
  const isPastEnd = answer !== undefined && !list.isPlaceholderData && page > lastPage
  useEffect(() => {
    if (isPastEnd) state.set({ page: lastPage })
  })

  const columns = props.columns.map(({ sort: name, render, ...column }, index): TableColumnType<Item> => ({
    ...column,
    key: name ?? index,
    render: (_, item) => render(item),
    sorter: name !== undefined,
    sortOrder: name && sort === name ? 'ascend' : sort === `-${name}` ? 'descend' : null,
  }))
  if (archive || editPath || rowActions) {
    columns.push({
      key: 'actions',
      title: <span className="visually-hidden">{t('list.actions')}</span>,
      width: 1,
      render: (_, item) => (
        <div className="row-actions">
          {editPath && (
            <IconButton Icon={EditOutlined} label={t('edit')} onClick={() => void navigate(editPath(item))} />
          )}
          {rowActions?.(item)}
          {archive && (
            <ArchiveButton
              resource={archive}
              id={(item as { id: number }).id}
              archived={archived}
              warning={props.archiveWarning?.(item)}
            />
          )}
        </div>
      ),
    })
  }

  const meant = props.ticked ? { sort, ...props.ticked } : selection
  const emptyText = q ? t('list.noMatch', { q }) : archived ? t('list.emptyArchive') : props.empty
  return (
    <div className="panel record-list">
      <div className="list-toolbar">
        {searchable && (
          <SearchBox
            value={q ?? ''}
            placeholder={props.searchPlaceholder}
            onSearch={(text) => state.set({ q: text })}
          />
        )}
        {props.filters}
        {archive && (
          <Checkbox
            checked={archived}
            onChange={({ target }) => state.set({ archived: target.checked ? 1 : null })}
          >
            {t('list.showArchive')}
          </Checkbox>
        )}
        <div className="row push-right">
          {props.toolbar}
          <Slot name="listToolbar" route={route} query={meant} />
          <ExportButton
            route={route}
            exportRoute={props.exportRoute}
            params={props.params}
            query={meant}
            columns={props.columns}
            disabled={!answer?.meta.total}
          />
        </div>
      </div>
      {list.isError && !answer ? (
        <LoadError error={list.error} onRetry={list.refetch} />
      ) : (
        <Table<Item>
          size="small"
          rowKey="id"
          columns={columns}
          dataSource={answer?.data}
          loading={{ spinning: list.isPending || list.isPlaceholderData, delay: 200 }}
          showSorterTooltip={false}
          locale={{
            emptyText: answer ? (
              <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={emptyText} />
            ) : (
              t('loading')
            ),
          }}
          pagination={{
            current: page,
            pageSize: perPage,
            total: answer?.meta.total,
            pageSizeOptions: [PER_PAGE, 50, 100, 250],
            showTotal: (count) => t('list.total', { count }),
          }}
          onChange={({ current, pageSize }, _filters, sorter, { action }) => {
            if (action === 'paginate')
              return state.set({ page: current, per_page: pageSize === PER_PAGE ? null : pageSize })
            const { order, columnKey } = [sorter].flat()[0] ?? {}
            state.set({ sort: order && `${order === 'descend' ? '-' : ''}${String(columnKey)}` })
          }}
          {...props.table}
        />
      )}
    </div>
  )
}
