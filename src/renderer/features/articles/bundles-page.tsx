import { Tag } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Picture } from '@renderer/ui/basics/picture'
import { AddButton } from '@renderer/ui/list/add-button'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { Page } from '@renderer/ui/page/page'

const editPath = ({ id }: { id: number }): string => `/admin/collections/edit/${id}`

export default function BundlesPage(): ReactNode {
  const { t } = useTranslation('articles')
  return (
    <Page
      title={t('shell:menu.collections')}
      actions={<AddButton to="/admin/collections/add">{t('bundle.add')}</AddButton>}
    >
      <RecordList
        route="GET collections"
        exportRoute="GET exports/bundles"
        archive="collections"
        editPath={editPath}
        empty={t('bundle.empty')}
        columns={[
          {
            title: t('common:name'),
            sort: 'name',
            render: (bundle) => (
              <NameCell
                to={editPath(bundle)}
                name={bundle.name}
                note={bundle.description}
                picture={<Picture name={bundle.icon} />}
              />
            ),
          },
          {
            title: t('bundle.contents'),
            width: '50%',
            render: ({ articles }) =>
              articles.map(({ amount, article }) => `${amount}\u00a0×\u00a0${article.name}`).join(', '),
          },
          { title: t('marks'), render: ({ hidden }) => hidden && <Tag>{t('hidden')}</Tag> },
        ]}
      />
    </Page>
  )
}
