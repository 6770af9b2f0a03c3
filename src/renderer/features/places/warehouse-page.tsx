import { LayoutOutlined, PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Warehouse } from '@shared/api/places'
import { placeKey } from '@shared/stock/places'
import { useSupplyUses } from '@renderer/api/use-supply-uses'
import { LinkButton } from '@renderer/ui/basics/link-button'
import {
  CheckField,
  CodeField,
  DescriptionField,
  LongTextField,
  NameField,
} from '@renderer/ui/form/common-fields'
import { FurtherCodes } from '@renderer/ui/form/further-codes'
import { RecordPage } from '@renderer/ui/form/record-page'
import { RecordList } from '@renderer/ui/list/record-list'
import { PageTabs } from '@renderer/ui/page/page-tabs'
import { PlaceStockList } from '@renderer/ui/stock/place-stock-list'
import { containerColumns, containerPath } from './container-columns'
import { ContainerRunDialog } from './container-run-dialog'

function Shelves({ warehouse }: { warehouse: Warehouse }): ReactNode {
  const { t } = useTranslation('places')
  const [isAdding, setIsAdding] = useState(false)
  return (
    <>
      <RecordList
        route="GET containers"
        archive="containers"
        defaultSort="code"
        query={{ holder_type: 'Warehouse', holder_id: warehouse.id, is_shelf: true }}
        editPath={containerPath}
        empty={t('shelf.empty')}
        toolbar={
          <Button
            type="primary"
            icon={<PlusOutlined aria-hidden />}
            disabled={warehouse.archived}
            onClick={() => setIsAdding(true)}
          >
            {t('shelf.add')}
          </Button>
        }
        columns={containerColumns(t)}
      />
      {isAdding && (
        <ContainerRunDialog
          isShelf
          parent={placeKey('Warehouse', warehouse.id)}
          onClose={() => setIsAdding(false)}
        />
      )}
    </>
  )
}

export default function WarehousePage(): ReactNode {
  const { t } = useTranslation('places')
  const { hasSites } = useSupplyUses()
  return (
    <RecordPage
      resource="warehouses"
      listPath="/admin/warehouses"
      addTitle={t('warehouse.add')}
      titleOf={({ name }) => name}
      addedPath={({ id }) => `/admin/warehouses/edit/${id}?tab=shelves`}
      actions={({ id }) => (
        <LinkButton to={`/admin/warehouses/map?warehouse=${id}`} icon={<LayoutOutlined aria-hidden />}>
          {t('map.title')}
        </LinkButton>
      )}
      moreFields={({ id }) => <FurtherCodes owner={{ packable_type: 'Warehouse', packable_id: id }} />}
      around={(form, warehouse) => (
        <PageTabs
          items={[
            { key: 'details', label: t('common:details'), children: form },
            { key: 'shelves', label: t('shelf.title'), children: <Shelves warehouse={warehouse} /> },
            {
              key: 'stock',
              label: t('stock:title'),
              children: (
                <PlaceStockList
                  place={{ packable_type: 'Warehouse', packable_id: warehouse.id }}
                  empty={t('stock:emptyPlace')}
                />
              ),
            },
          ]}
        />
      )}
    >
      <div className="form-grid">
        <NameField />
        <CodeField name="code" label={t('common:code')} hint={t('common:generatedCode')} />
      </div>
      <LongTextField name="address" label={t('common:address')} rows={3} />
      <DescriptionField />
      {hasSites && <CheckField name="is_main" label={t('supply:main')} hint={t('supply:mainHint')} />}
    </RecordPage>
  )
}
