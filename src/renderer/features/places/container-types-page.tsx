import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Picture } from '@renderer/ui/basics/picture'
import { AddButton } from '@renderer/ui/list/add-button'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { Page } from '@renderer/ui/page/page'

const editPath = ({ id }: { id: number }): string => `/admin/containertypes/edit/${id}`

export default function ContainerTypesPage(): ReactNode {
  const { t } = useTranslation('places')
  const yesOrNo = (value: boolean): string => t(value ? 'common:yes' : 'common:no')
  return (
    <Page
      title={t('shell:menu.containertypes')}
      actions={<AddButton to="/admin/containertypes/add">{t('type.add')}</AddButton>}
    >
      <RecordList
        route="GET containertypes"
        archive="containertypes"
        editPath={editPath}
        empty={t('type.empty')}
        columns={[
          {
            title: t('common:name'),
            sort: 'name',
            render: (type) => (
              <NameCell
                to={editPath(type)}
                name={type.name}
                note={type.description}
                picture={type.icon && <Picture name={type.icon} />}
              />
            ),
          },
          { title: t('type.kind'), render: ({ is_shelf }) => t(is_shelf ? 'type.shelf' : 'type.case') },
          { title: t('type.toEvents'), render: (type) => yesOrNo(type.packable_to_events) },
          { title: t('type.toUsers'), render: (type) => yesOrNo(type.packable_to_users) },
          {
            title: t('type.weight'),
            align: 'right',
            responsive: ['md'],
            render: ({ weight }) => weight !== null && t('common:kilograms', { value: weight }),
          },
        ]}
      />
    </Page>
  )
}
