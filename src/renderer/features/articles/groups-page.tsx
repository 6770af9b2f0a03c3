import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { AddButton } from '@renderer/ui/list/add-button'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { Page } from '@renderer/ui/page/page'

const editPath = ({ id }: { id: number }): string => `/admin/articlegroups/edit/${id}`

export default function GroupsPage(): ReactNode {
  const { t } = useTranslation('articles')
  return (
    <Page
      title={t('shell:menu.articlegroups')}
      actions={<AddButton to="/admin/articlegroups/add">{t('group.add')}</AddButton>}
    >
      <RecordList
        route="GET articlegroups"
        archive="articlegroups"
        editPath={editPath}
        empty={t('group.empty')}
        columns={[
          {
            title: t('common:name'),
            sort: 'name',
            render: (group) => <NameCell to={editPath(group)} name={group.name} note={group.description} />,
          },
          {
            title: t('title'),
            align: 'right',
            render: (group) => (
              <Link to={`/admin/articles?group=${group.id}`}>
                {t('count', { count: group.article_count })}
              </Link>
            ),
          },
        ]}
      />
    </Page>
  )
}
