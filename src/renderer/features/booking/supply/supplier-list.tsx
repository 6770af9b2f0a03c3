import { EditOutlined, PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Supplier } from '@shared/api/suppliers'
import { IconButton } from '@renderer/ui/basics/icon-button'
import { SupplierDialog } from '@renderer/ui/dialogs/supplier-dialog'
import { RecordList } from '@renderer/ui/list/record-list'

export function SupplierList(): ReactNode {
  const { t } = useTranslation('supply')
  const [edited, edit] = useState<{ supplier?: Supplier }>()
  return (
    <>
      <RecordList
        route="GET suppliers"
        archive="suppliers"
        empty={t('supplier.empty')}
        toolbar={
          <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => edit({})}>
            {t('supplier.add')}
          </Button>
        }
        columns={[
          { title: t('common:name'), sort: 'name', render: ({ name }) => <strong>{name}</strong> },
          { title: t('supplier.contact'), responsive: ['md'], render: ({ contact }) => contact },
          { title: t('supplier.phone'), render: ({ phone }) => phone },
          { title: t('supplier.email'), responsive: ['md'], render: ({ email }) => email },
          {
            title: t('common:address'),
            responsive: ['xl'],
            render: ({ address }) => address.replaceAll('\n', ', '),
          },
        ]}
        rowActions={(supplier) => (
          <IconButton Icon={EditOutlined} label={t('common:edit')} onClick={() => edit({ supplier })} />
        )}
      />
      {edited && <SupplierDialog {...edited} onClose={() => edit(undefined)} />}
    </>
  )
}
