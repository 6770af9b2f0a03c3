import { Button, Select, Tag } from 'antd'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Article } from '@shared/api/catalog'
import { LIMITS } from '@shared/limits'
import { useApiQuery } from '@renderer/api/use-api'
import { Picture } from '@renderer/ui/basics/picture'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { AddButton } from '@renderer/ui/list/add-button'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { useListState } from '@renderer/ui/list/use-list-state'
import { Page } from '@renderer/ui/page/page'
import { ArchiveWarning } from './archive-warning'
import { ChangeArticlesDialog } from './change-articles-dialog'

function Marks({ article }: { article: Article }): ReactNode {
  const { t } = useTranslation('articles')
  return (
    <span className="row">
      {article.hidden && <Tag>{t('hidden')}</Tag>}
      {article.sellable && <Tag>{t('sellable')}</Tag>}
      {Boolean(article.stock?.blocked) && (
        <Tag color="error">{t('stock:share.blocked', { count: article.stock?.blocked })}</Tag>
      )}
    </span>
  )
}

const editPath = ({ id }: Article): string => `/admin/articles/edit/${id}`

export default function ArticlesPage(): ReactNode {
  const { t } = useTranslation('articles')
  const state = useListState()
  const query = { article_group_id: state.getNumber('group'), tag: state.get('tag') }
  const tags = useApiQuery('GET tags').data?.data ?? []
  const [selected, setSelected] = useState<number[]>([])
  const [isChanging, setIsChanging] = useState(false)
  return (
    <Page title={t('title')} actions={<AddButton to="/admin/articles/add">{t('add')}</AddButton>}>
      <RecordList
        route="GET articles"
        exportRoute="GET exports/articles"
        archive="articles"
        archiveWarning={(article) => <ArchiveWarning article={article} />}
        query={query}
        ticked={
          selected.length > 0 && selected.length <= LIMITS.perPage ? { ids: selected.join() } : undefined
        }
        table={{
          rowSelection: {
            selectedRowKeys: selected,
            preserveSelectedRowKeys: true,
            onChange: (ids) => setSelected(ids as number[]),
            getCheckboxProps: ({ name }) => ({ 'aria-label': t('many.select', { name }) }),
            getTitleCheckboxProps: () => ({ 'aria-label': t('many.selectPage') }),
          },
        }}
        toolbar={
          selected.length > 0 && (
            <>
              <Button
                type="primary"
                disabled={selected.length > LIMITS.perPage}
                onClick={() => setIsChanging(true)}
              >
                {selected.length > LIMITS.perPage
                  ? t('many.atMost', { max: LIMITS.perPage })
                  : t('many.edit', { count: selected.length })}
              </Button>
              <Button onClick={() => setSelected([])}>{t('many.clear')}</Button>
            </>
          )
        }
        editPath={editPath}
        empty={t(query.article_group_id || query.tag ? 'common:nothingFound' : 'empty')}
        filters={
          <>
            <RemoteSelect
              route="GET articlegroups"
              className="list-filter"
              aria-label={t('stock:group')}
              placeholder={t('stock:allGroups')}
              value={query.article_group_id}
              onChange={(group) => state.set({ group })}
            />
            {tags.length > 0 && (
              <Select
                className="list-filter"
                allowClear
                showSearch
                aria-label={t('stock:tags')}
                placeholder={t('allTags')}
                value={query.tag}
                options={tags.map((value) => ({ value }))}
                onChange={(tag) => state.set({ tag })}
              />
            )}
          </>
        }
        columns={[
          {
            title: t('common:name'),
            sort: 'name',
            render: (article) => (
              <NameCell
                to={editPath(article)}
                name={article.name}
                note={article.tags.join(', ')}
                picture={<Picture name={article.icon} />}
              />
            ),
          },
          {
            title: t('stock:inventoryNumber'),
            sort: 'code',
            render: ({ code }) => <span className="code">{code}</span>,
          },
          {
            title: t('stock:group'),
            sort: 'article_group',
            responsive: ['md'],
            render: (article) => article.article_group?.name,
          },
          {
            title: t('stock:title'),
            sort: 'stock',
            align: 'right',
            render: (article) => (
              <Link to={`${editPath(article)}?tab=stock`} className="code">
                {t('stock:pieces', { count: article.stock?.total })}
              </Link>
            ),
          },
          { title: t('marks'), responsive: ['md'], render: (article) => <Marks article={article} /> },
        ]}
      />
      {isChanging && (
        <ChangeArticlesDialog
          ids={selected}
          onChanged={() => setSelected([])}
          onClose={() => setIsChanging(false)}
        />
      )}
    </Page>
  )
}
