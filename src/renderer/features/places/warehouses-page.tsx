import { LayoutOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { AddButton } from '@renderer/ui/list/add-button'
import { NameCell } from '@renderer/ui/list/name-cell'
import { RecordList } from '@renderer/ui/list/record-list'
import { Page } from '@renderer/ui/page/page'

const editPath = ({ id }: { id: number }): string => `/admin/warehouses/edit/${id}`

export default function WarehousesPage(): ReactNode {
  const { t } = useTranslation('places')
  return (
    <Page
      title={t('shell:menu.warehouses')}
      actions={
        <>
          <LinkButton to="/admin/warehouses/map" icon={<LayoutOutlined aria-hidden />}>
            {t('map.title')}
          </LinkButton>
          <AddButton to="/admin/warehouses/add">{t('warehouse.add')}</AddButton>
        </>
      }
    >
      <RecordList
        route="GET warehouses"
        archive="warehouses"
        editPath={editPath}
        empty={t('warehouse.empty')}
        rowActions={(warehouse) => (
          <LinkButton type="link" size="small" to={`${editPath(warehouse)}?tab=shelves`}>
            {t('shelf.title')}
          </LinkButton>
        )}
        columns={[
          {
            title: t('common:name'),
            sort: 'name',
            render: (warehouse) => (
              <NameCell to={editPath(warehouse)} name={warehouse.name} note={warehouse.description} />
            ),
          },
          { title: t('common:code'), render: ({ code }) => <span className="code">{code}</span> },
          {
            title: t('common:address'),
            responsive: ['md'],
            render: ({ address }) => address.replaceAll('\n', ', '),
          },
        ]}
      />
    </Page>
  )
}
